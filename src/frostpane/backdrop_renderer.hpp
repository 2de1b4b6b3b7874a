#pragma once

#include <optional>

#include "frostpane/glass_renderer.hpp"
#include "frostpane/scene/scene_backdrop.hpp"
#include "frostpane/stack/compositor.hpp"

namespace frostpane {

/// Starts a frame by drawing whatever lies behind the glass, and runs the command buffers on the way.
class BackdropRenderer {
 public:
  /// Appends the programs that `draw` will use, and gives the key of the source that command buffers will
  /// read.
  static SourceKey listPrograms(const Frame& frame, std::vector<gl::ProgramKey>& programs);
  /// Gives what the lowest cards look at.
  Source draw(gl::Device& device, const Frame& frame, const Schedule& schedule, GlassRenderer& glass);
  [[nodiscard]] std::size_t bytes() const { return scene_ ? scene_->bytes() : compositor_.bytes(); }

 private:
  Compositor compositor_;
  std::optional<SceneBackdrop> scene_;
};

}  // namespace frostpane
