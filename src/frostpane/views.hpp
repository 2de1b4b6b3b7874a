#pragma once

#include <vector>

#include "frostpane/extras.hpp"
#include "frostpane/frame.hpp"

namespace frostpane {

/// The blurred looks at the backdrop and at lower glass that a frame's cards sample. Each is taken just
/// before its first card is drawn, and given back after its last.
class Views {
 public:
  /// Takes the place of any command buffer with the same name.
  void attach(const CommandBuffer& buffer);
  void detach(GrabName name);
  [[nodiscard]] bool anyAttached() const { return kWithExtras && !published_.empty(); }
  [[nodiscard]] bool attachedAt(FrameStage stage) const;
  /// Runs the command buffers of one stage on the backdrop as it is by then.
  void publish(gl::Device& device, const Frame& frame, FrameStage stage, const Source& source);

  /// Draws the schedule's batches in order.
  void paint(gl::Device& device, const Frame& frame, const Source& backdrop, const Schedule& schedule,
             Painter& painter);

 private:
  struct Published {
    CommandBuffer buffer;
    Blurred blurred;
  };
  struct Taken {
    Grab grab;
    Blurred own;
    const Blurred* blurred = nullptr;
  };
  struct Walk;

  void take(Walk& walk, const Schedule::View& view, Taken& taken);

  std::vector<Published> published_;
  BlurCache cache_;
};

}  // namespace frostpane
