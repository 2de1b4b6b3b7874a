#pragma once

#include <optional>

#include "frostpane/scene/scene.hpp"
#include "frostpane/views.hpp"

namespace frostpane {

/// Starts a frame by drawing whatever lies behind the glass, and runs the command buffers on the way.
class Backdrops {
 public:
  /// Gives what the lowest cards look at.
  Source draw(gl::Device& device, const Frame& frame, Views& views);
  [[nodiscard]] std::size_t bytes() const { return scene_ ? scene_->bytes() : 0; }

 private:
  void renderScene(gl::Device& device, const Frame& frame, Views& views);

  std::optional<Scene> scene_;
  /// What the scene's targets hold. Empty if nothing.
  SceneView rendered_;
  Source sceneSource_;
  gl::Surface sceneSurface_;
};

/// The pane of glass that turns in the scene.
Card paneCard(const Frame& frame);

}  // namespace frostpane
