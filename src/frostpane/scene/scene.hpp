#pragma once

#include <cstddef>
#include <glm/mat3x3.hpp>
#include <memory>

#include "frostpane/geometry.hpp"
#include "frostpane/gl/device.hpp"

namespace frostpane {

struct SceneView {
  /// The window's size, which is that of the scene's targets.
  glm::ivec2 size{0};
  /// Where the camera's whole picture lies, in window pixels with y down.
  Box picture;
  /// Seconds. The picture is a function of the view alone.
  float time = 0.0F;
  bool operator==(const SceneView&) const = default;
};

/// The built-in 3D scene. A frame calls the three draws in order, and may sample the picture after any of
/// them.
class Scene {
 public:
  explicit Scene(gl::Device& device);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  Scene(Scene&&) = delete;
  Scene& operator=(Scene&&) = delete;
  ~Scene();

  static void listPrograms(std::vector<gl::ProgramKey>& programs);

  /// Starts the frame.
  void drawOpaques(const SceneView& view);
  void drawSky();
  void drawTransparents();
  /// What is drawn so far: opaque RGBA8, bottom row first.
  [[nodiscard]] const gl::Target& picture() const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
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
