#pragma once

#include <optional>
#include <vector>

#include "frostpane/frame.hpp"
#include "frostpane/scene/scene.hpp"

namespace frostpane {

enum class Status : unsigned char {
  done,
  /// From `prepare`: ask again later.
  compiling,
  /// The window or output is empty or above `maxSize`, or the output does not lie as its backdrop needs.
  badSize,
  /// Above `Frame::kMostCards`.
  tooManyCards,
  /// The compiler's log has been written to the error console.
  shaderFailed,
};

struct Stats {
  gl::Counters counters;
  /// Render targets for grab and blur.
  std::size_t textureBytes = 0;
  /// The scene's own targets and the built-in textures.
  std::size_t backdropBytes = 0;
};

/// Draws glass over a backdrop. All of its GL objects belong to the context that is current when it is made,
/// which must be current for every call and for its destruction.
class Stage {
 public:
  Stage();

  /// A refused frame draws nothing.
  Status draw(const Frame& frame);
  /// Starts compiling the shaders that the frame needs, so that `draw` need not wait for them.
  Status prepare(const Frame& frame);

  /// Draws backdrop and glass off screen, and starts reading the output's area, top row first.
  Status snapshot(Frame frame, Readback& into);

  /// Takes the place of any command buffer with the same name.
  void attach(const CommandBuffer& buffer);
  void detach(GrabName name);

  /// Starts reading what the last frame found under its `measured` cards.
  void measure(PendingMeasurements& into) const { painter_.probe().read(into); }

  [[nodiscard]] Stats stats() const;
  [[nodiscard]] int maxSize() const { return maxSize_; }
  gl::Device& device() { return device_; }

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

  [[nodiscard]] Status check(const Frame& frame) const;
  Status run(const Frame& frame, gl::Device::Run run);
  Source drawBackdrop(const Frame& frame);
  Source drawScene(const Frame& frame);
  void runCommandBuffers(const Frame& frame, FrameStage stage, const Source& source);
  void scheduleCards(const Frame& frame);
  void drawGlass(const Frame& frame, const Source& backdrop);
  void take(const Frame& frame, const Source& backdrop, const Schedule::View& view, Taken& taken);

  // First, so that it outlives every lease on its pool.
  gl::Device device_;
  int maxSize_ = 0;
  std::optional<Scene> scene_;
  std::optional<SceneView> drawnView_;
  Source sceneSource_;
  gl::Surface sceneSurface_;
  std::vector<Published> published_;
  BlurCache cache_;
  bool cacheInUse_ = false;
  Painter painter_;
  std::vector<Placed> placed_;
  Schedule schedule_;
  glm::ivec2 grabSize_{0};
};

}  // namespace frostpane
