#pragma once

#include <array>
#include <span>

#include "frostpane/scene/camera.hpp"

namespace frostpane::scene {

/// The scene's spheres at one moment, as `uOrbs` of scene_orb.vert takes them: two vectors each.
class Orbs {
 public:
  explicit Orbs(const Camera& camera);

  [[nodiscard]] std::span<const glm::vec4> vectors(std::size_t first, std::size_t count) const {
    return {&vectors_[2 * first], 2 * count};
  }

  /// The planet comes first, then the pearls, then the bubbles from the farthest on.
  static constexpr std::size_t kFirstPearl = 1;
  static constexpr std::size_t kPearls = 4;
  static constexpr std::size_t kFirstBubble = kFirstPearl + kPearls;
  static constexpr std::size_t kBubbles = 7;
  static constexpr std::size_t kCount = kFirstBubble + kBubbles;

 private:
  std::array<glm::vec4, 2 * kCount> vectors_{};
};

}  // namespace frostpane::scene
