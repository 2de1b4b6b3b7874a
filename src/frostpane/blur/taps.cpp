#include "frostpane/blur/taps.hpp"

#include <algorithm>
#include <cmath>

namespace frostpane {

// With offset = n + f, each axis weighs (1 - f)/2 at ±n and f/2 at ±(n + 1).
float coneVariance(float offset) {
  const float whole = std::floor(offset);
  return whole * whole + (offset - whole) * (2 * whole + 1);
}

float coneOffset(float variance) {
  const float whole = std::floor(std::sqrt(variance));
  return whole + (variance - whole * whole) / (2 * whole + 1);
}

Taps Taps::single() {
  Taps taps;
  taps.add({0.0F, 0.0F}, 1.0F);
  return taps;
}

Taps Taps::cone(glm::vec2 offset) {
  Taps taps{.isCone = true};
  for (const float y : {1.0F, -1.0F}) {
    for (const float x : {1.0F, -1.0F}) taps.add(offset * glm::vec2(x, y), 0.25F);
  }
  return taps;
}

Taps Taps::threeByThree(glm::vec2 offset, float sideWeight) {
  const auto weight = [sideWeight](int side) { return side == 0 ? 1 - 2 * sideWeight : sideWeight; };
  Taps taps;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) taps.add(offset * glm::vec2(x, y), weight(x) * weight(y));
  }
  return taps;
}

// [v/4, 1 - v/2, v/4] convolved with itself; one bilinear tap reads the two outer texels of a side.
Taps Taps::fusedCones(glm::vec2 texel, float variance) {
  const float outer = variance * variance / 16;
  const float side = outer + variance / 2 * (1 - variance / 2);
  return threeByThree(texel * (1 + outer / side), side);
}

float Taps::extent() const {
  float most = 0.0F;
  for (const glm::vec4& tap : items()) most = std::max({most, std::abs(tap.x), std::abs(tap.y)});
  return most;
}

}  // namespace frostpane
