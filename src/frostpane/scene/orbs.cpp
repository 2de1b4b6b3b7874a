#include "frostpane/scene/orbs.hpp"

#include <cstdint>
#include <glm/geometric.hpp>

namespace frostpane::scene {
namespace {

// Position and radius are as seen from the eye's resting place, in thousandths of the depth.
struct Home {
  std::int16_t x;
  std::int16_t y;
  std::int16_t radius;
  std::int16_t depth;
  // Percent along the palette, from blue to gold.
  std::int16_t heat;
};

constexpr std::array<Home, Orbs::kCount> kHomes{{
    {0, 265, 172, 200, 42},
    // Pearls.
    {-430, 350, 36, 12, 34},
    {470, 170, 24, 12, 62},
    {-170, -20, 44, 4, 58},
    {900, 260, 60, 12, 42},
    // Bubbles.
    {-300, 420, 16, 9, 10},
    {270, 430, 20, 8, 30},
    {-880, 180, 70, 7, 50},
    {-590, 130, 50, 6, 70},
    {590, 400, 44, 5, 90},
    {210, -120, 34, 3, 20},
    {450, -30, 70, 3, 40},
}};

}  // namespace

Orbs::Orbs(const Camera& camera) {
  for (std::size_t i = 0; i < kCount; ++i) {
    const Home& home = kHomes[i];
    const int pace = 11 + static_cast<int>(i * 7 % 12);
    const auto phase = static_cast<float>(i) * 2.4F;
    const float sway = camera.wave(pace, phase);
    const float bob = camera.wave(pace + 14, phase);
    const auto depth = static_cast<float>(home.depth);
    const float freedom = i == 0 ? 4.0F : 20.0F;
    const glm::vec4 seen(static_cast<float>(home.x) + freedom * sway,
                         static_cast<float>(home.y) + freedom * bob, -1000.0F, home.radius);
    vectors_[2 * i] = seen * (depth / 1000.0F) + glm::vec4(0.0F, 1.0F, 0.0F, 0.0F);
    const glm::vec3 axis(-0.3F + 0.012F * freedom * sway, 1.0F, 0.47F + 0.008F * freedom * bob);
    vectors_[2 * i + 1] = {glm::normalize(axis), static_cast<float>(home.heat) / 100.0F};
  }
}

}  // namespace frostpane::scene
