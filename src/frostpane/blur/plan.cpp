#include "frostpane/blur/plan.hpp"

#include <algorithm>

namespace frostpane {
namespace {

float longestTexel(const Grid& grid) { return std::max(grid.texel().x, grid.texel().y); }

}  // namespace

float BlurPlan::reach() const {
  float total = samplingReach();
  float inputTexel = 1.0F;
  for (const BlurPass& pass : passes) {
    total += pass.spline ? 2 * inputTexel : pass.taps.extent() + inputTexel;
    inputTexel = longestTexel(pass.grid);
  }
  return total;
}

float BlurPlan::samplingReach() const {
  constexpr float kDirectReach = 3.0F;
  if (passes.empty()) return kDirectReach;
  return (passes.back().rungVariance > 0 ? 2.0F : 1.0F) * longestTexel(passes.back().grid);
}

BlurPlan planBlur(glm::ivec2 window, const BlurSettings& settings, SigmaRange sigma) {
  switch (settings.kernel) {
    case Kernel::cone:
      return planClassicCone(window, settings.iterations, settings.spread);
    case Kernel::separable:
      return planClassicSeparable(window);
    case Kernel::gaussian:
      break;
  }
  return planGaussian(window, sigma);
}

}  // namespace frostpane
