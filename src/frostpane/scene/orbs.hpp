#pragma once

#include <array>
#include <span>

#include "frostpane/scene/camera.hpp"

namespace frostpane::scene {

/// The scene's spheres at one moment, as `uOrbs` of scene_orb.vert takes them: two vectors each.
class Orbs {
 public:
  explicit Orbs(const Camera& camera);

  [[nodiscard]] std::span<const glm::vec4> planet() const { return range(0, 1); }
  [[nodiscard]] std::span<const glm::vec4> pearls() const { return range(1, kPearls); }
  /// Farthest first.
  [[nodiscard]] std::span<const glm::vec4> bubbles() const { return range(1 + kPearls, kBubbles); }

  static constexpr std::size_t kPearls = 4;
  static constexpr std::size_t kBubbles = 7;
  static constexpr std::size_t kCount = 1 + kPearls + kBubbles;

 private:
  [[nodiscard]] std::span<const glm::vec4> range(std::size_t first, std::size_t count) const {
    return {&vectors_[2 * first], 2 * count};
  }

  std::array<glm::vec4, 2 * kCount> vectors_{};
};

}  // namespace frostpane::scene
