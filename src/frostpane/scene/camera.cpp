#include "frostpane/scene/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace frostpane::scene {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

// In double precision, which WebAssembly builds borrow from JavaScript at no cost in size.
float sine(double angle) { return static_cast<float>(std::sin(angle)); }

// The planet fits a narrow picture, and no picture sees past the sides or the foot of the meshes.
float focalLengthFor(glm::vec2 size) {
  return std::max({std::min(1.2F * size.y, 1.6F * size.x), 0.7F * size.y, 0.44F * size.x});
}

}  // namespace

Camera::Camera(const SceneView& view)
    : clock(glm::fract(view.time / kLoopSeconds) * 2.0F * kPi),
      eye(0.22F * wave(13), 1.0F + 0.04F * wave(19), 0.0F),
      focalLength(focalLengthFor(view.picture.size())),
      vanishingPoint(view.picture.min +
                     glm::vec2(0.5F * view.picture.size().x,
                               std::min(0.66F * view.picture.size().y, 0.6F * focalLength))) {}

float Camera::wave(int cycles, float phase) const { return sine(clock * static_cast<float>(cycles) + phase); }

glm::vec3 Camera::toWindow(glm::vec3 step) const {
  return {glm::vec2(step.x, -step.y) * focalLength - vanishingPoint * step.z, -step.z};
}

glm::mat4 Camera::worldToClip(glm::vec2 windowSize) const {
  const glm::vec2 scale = 2.0F * focalLength / windowSize;
  const glm::vec2 shift = 2.0F * vanishingPoint / windowSize - 1.0F;
  // The near plane is at 0.5, and there is no far one.
  return {{scale.x, 0.0F, 0.0F, 0.0F},
          {0.0F, scale.y, 0.0F, 0.0F},
          {-shift.x, shift.y, -1.0F, -1.0F},
          {-eye.x * scale.x, -eye.y * scale.y, -1.0F, 0.0F}};
}

}  // namespace frostpane::scene

namespace frostpane {

ScenePane scenePane(const SceneView& view) {
  const scene::Camera camera(view);
  // Nearer than any orb or ember, and above the near dunes.
  const glm::vec3 centre(0.0F, 1.36F, -2.2F);
  const glm::vec2 size(0.84F, 0.56F);
  const float unit = -centre.z / camera.focalLength;

  // It swings through 50 degrees each way, and so never shows its edge or its back.
  const float yaw = 0.87F * camera.wave(40, 0.6F);
  const glm::vec3 across(scene::sine(yaw + scene::kPi / 2.0F), 0.0F, scene::sine(yaw));
  const glm::vec3 down(0.0F, -1.0F, 0.0F);
  const glm::vec3 corner = centre - (across * size.x + down * size.y) / 2.0F;
  return {size / unit,
          {camera.toWindow(across * unit) / -centre.z, camera.toWindow(down * unit) / -centre.z,
           camera.toWindow(corner - camera.eye) / -centre.z}};
}

}  // namespace frostpane
