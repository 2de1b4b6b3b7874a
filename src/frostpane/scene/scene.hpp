#pragma once

#include <cstddef>
#include <glm/mat3x3.hpp>
#include <optional>

#include "frostpane/geometry.hpp"
#include "frostpane/gl/device.hpp"
#include "frostpane/grab/command_buffer.hpp"

namespace frostpane {

struct SceneView {
  /// The window's size, which is that of the scene's target.
  glm::ivec2 size{0};
  /// Where the camera's whole picture lies, in window pixels with y down.
  Box picture;
  /// Seconds. The picture is a function of the view alone.
  float time = 0.0F;
  bool operator==(const SceneView&) const = default;
};

/// The built-in 3D scene.
class Scene {
 public:
  static void listPrograms(std::vector<gl::ProgramKey>& programs);

  /// Draws all that a frame has by `stage`. Its opaque pixels, bottom row first, last until the next draw.
  const gl::Target& draw(gl::Device& device, const SceneView& view, FrameStage stage);
  [[nodiscard]] std::size_t bytes() const { return target_ ? target_->desc.bytes() : 0; }

 private:
  std::optional<gl::Target> target_;
};

/// A rectangle that turns in the scene, in front of everything that it covers.
struct ScenePane {
  /// In the pane's own units, about a pixel each when it faces the camera.
  glm::vec2 size{0.0F};
  /// Takes (x, y, 1) on the pane, from its top left corner, to homogeneous window pixels.
  glm::mat3 transform{1.0F};
};

ScenePane scenePane(const SceneView& view);

}  // namespace frostpane
