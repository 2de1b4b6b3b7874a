#pragma once

#include <glm/mat4x4.hpp>

#include "frostpane/scene/scene.hpp"

namespace frostpane::scene {

/// Looks level along -z from one unit above the sand, with its lens shifted to set the horizon.
struct Camera {
  explicit Camera(const SceneView& view);

  /// A sine of the clock. With a whole number of cycles it runs on smoothly when the clock wraps.
  [[nodiscard]] float wave(int cycles, float phase = 0.0F) const;
  /// Homogeneous window pixels of a step in the world. A point is its step from the eye.
  [[nodiscard]] glm::vec3 toWindow(glm::vec3 step) const;
  [[nodiscard]] glm::mat4 worldToClip(glm::vec2 windowSize) const;

  /// An angle that goes round once in `kLoopSeconds`, so that shaders never see a large time.
  float clock;
  glm::vec3 eye;
  /// In pixels.
  float focalLength;
  /// Where the line of sight meets the window.
  glm::vec2 vanishingPoint;
};

inline constexpr float kLoopSeconds = 600.0F;

}  // namespace frostpane::scene
