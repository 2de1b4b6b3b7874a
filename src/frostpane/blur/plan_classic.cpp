#include <algorithm>

#include "frostpane/blur/plan.hpp"

namespace frostpane {
namespace {

Grid stretchedGrid(glm::ivec2 window, int divisor) {
  return {glm::max(window / divisor, 1), boxOfSize(window)};
}

void addPass(BlurPlan& plan, const char* label, const Taps& taps, const Grid& grid) {
  plan.passes.push_back({.label = label, .taps = taps, .grid = grid, .store = grid});
}

Taps sevenTaps(glm::vec2 step) {
  constexpr std::array kWeights{0.05F, 0.10F, 0.15F, 0.40F, 0.15F, 0.10F, 0.05F};
  Taps taps;
  for (const float weight : kWeights) taps.add(step * (static_cast<float>(taps.count) - 3), weight);
  return taps;
}

}  // namespace

BlurPlan planClassicCone(glm::ivec2 window, int iterations, float spread) {
  const Grid quarter = stretchedGrid(window, 4);
  BlurPlan plan;
  addPass(plan, "downsample", Taps::cone(glm::vec2(1.0F)), quarter);
  for (int i = 0; i < std::clamp(iterations, 0, schema::kMostIterations); ++i) {
    const float offset =
        0.5F + static_cast<float>(i) * clampOr(spread, schema::kSpread, schema::kDefaultSpread);
    addPass(plan, "cone", Taps::cone(quarter.texel() * offset), quarter);
  }
  return plan;
}

BlurPlan planClassicSeparable(glm::ivec2 window) {
  const Grid half = stretchedGrid(window, 2);
  BlurPlan plan;
  addPass(plan, "downsample", Taps::single(), half);
  for (const float step : {2.0F, 4.0F}) {
    addPass(plan, "horizontal", sevenTaps({step, 0.0F}), half);
    addPass(plan, "vertical", sevenTaps({0.0F, step}), half);
  }
  return plan;
}

}  // namespace frostpane
