// Variances of successive passes add. So: shrink until σ is about a texel, solve the cones for what is left,
// and count in the variance that the way back up adds.
#include <algorithm>
#include <cmath>
#include <utility>

#include "frostpane/blur/plan.hpp"

namespace frostpane {
namespace {

// Variances, in texels² of the pass's input.
constexpr float kSplineVariance = 1.0F / 3;
constexpr float kBoxOfFourVariance = 1.25F;
constexpr float kHalvingVariance = 0.75F;      // [1 3 3 1]
constexpr float kFineHalvingVariance = 1.25F;  // [1 5 10 10 5 1]
// A wider cone than offset 1/2 lets one-texel stripes through again.
constexpr float kWidestConeVariance = 0.5F;

static_assert(BlurPlan::kLeastVariance == kFineHalvingVariance + 4 * kSplineVariance);
constexpr float kMostSigma = 2048.0F;
// Shrinking stops with σ between this and twice this, in texels.
constexpr float kLeastTexelSigma = 0.9F;
// Below this many texels of σ, the last halving needs the finer filter against aliasing.
constexpr float kFineBelowTexelSigma = 1.35F;
// From this many texels of σ, a bilinear tap is within a level of the curve on a full step.
constexpr float kSmoothTexelSigma = 2.45F;
// From this σ on, what a plain 4×4 average lets alias is blurred away.
constexpr float kBoxFromSigma = 14.4F;
// Texels outside the window on each side. They hold its mirror image, whatever its size.
constexpr int kApron = 3;

// How far the coarse passes look past the window's far edges, in texels of the coarsest: over 3σ.
constexpr int kFarMargin = 6;

Grid gridOf(glm::ivec2 window, int texel) {
  const glm::ivec2 size = (window + texel - 1) / texel + 2 * kApron;
  return {size, {glm::vec2(-kApron * texel), (size - kApron) * texel}};
}

class Planner {
 public:
  explicit Planner(glm::ivec2 window) : window_(window) {}

  /// Leaves the total at `sigma`, for a card that samples through the spline or after `expand`.
  void blurTo(float sigma, bool willExpand) {
    int lastTexel = 2;
    while (sigma >= kLeastTexelSigma * 2 * static_cast<float>(lastTexel)) lastTexel *= 2;
    if (sigma >= kBoxFromSigma) add("downsample", Taps::cone(glm::vec2(1.0F)), kBoxOfFourVariance, 4);
    const bool fine = sigma < kFineBelowTexelSigma * static_cast<float>(lastTexel);
    while (texel_ < lastTexel) halve(fine && 2 * texel_ == lastTexel);

    expandedTexel_ = std::max(2, texel_ / (sigma >= kSmoothTexelSigma * texel().x / 2 ? 2 : 4));
    const float afterwards = willExpand && canExpand() ? bilinearVariance(expandedTexel_) : 0.0F;
    const float left = (sigma * sigma - variance() - afterwards) / texelArea();
    const int cones = static_cast<int>(std::ceil(left / kWidestConeVariance - 1e-3F));
    for (int i = 0; i < cones; ++i) {
      const float each = left / static_cast<float>(cones);
      add("cone", Taps::cone(texel() * coneOffset(each)), each, 1);
    }
  }

  [[nodiscard]] bool canExpand() const { return texel_ > 2; }

  /// Resamples through the spline while still small, so that a card's pixel needs one tap and not four.
  void expand() {
    widenCoarsePasses();
    const Grid grid = gridOf(window_, expandedTexel_);
    plan_.passes.push_back({.label = "expand", .spline = true, .grid = grid, .store = grid});
  }

  /// Makes the last pass a rung, and adds rungs at most √2 apart until `sigma` is reached.
  void climbTo(float sigma) {
    plan_.passes.back().rungVariance = variance();
    const std::size_t first = plan_.passes.size() - 1;
    while (variance() < 0.999F * sigma * sigma) {
      // A fine halving from σ = 1.5 texels widens by exactly √2, and by less from above it.
      const float now = variance() / texelArea();
      if (now >= 1.5F * 1.5F) {
        halve(true);
      } else {
        const float more = std::min({now, 1.6F * 1.6F - now, BlurPlan::kDirectVariance});
        add("rung", Taps::fusedCones(texel(), more), more, 1);
      }
      plan_.passes.back().rungVariance = variance();
    }
    packAtlas(first);
    packAtlas(first + 1);
  }

  BlurPlan take() { return std::move(plan_); }

 private:
  // Exact for a texel of an even number of pixels, averaged over their phases.
  static float bilinearVariance(int texel) { return static_cast<float>(texel * texel) / 6 + 1.0F / 12; }

  [[nodiscard]] glm::vec2 texel() const { return glm::vec2(static_cast<float>(texel_)); }
  [[nodiscard]] float texelArea() const { return texel().x * texel().y; }
  [[nodiscard]] float variance() const { return passVariance_ + kSplineVariance * texelArea(); }

  void add(const char* label, const Taps& taps, float variance, int shrink) {
    passVariance_ += variance * texelArea();
    texel_ *= shrink;
    const Grid grid = gridOf(window_, texel_);
    plan_.passes.push_back({.label = label, .taps = taps, .grid = grid, .store = grid});
  }

  void halve(bool fine) {
    if (fine) {
      add("downsample", Taps::threeByThree(texel() * (5.0F / 3), 6.0F / 32), kFineHalvingVariance, 2);
    } else {
      add("downsample", Taps::cone(texel() * 0.75F), kHalvingVariance, 2);
    }
  }

  // A far edge falls between coarse texels, and mirroring there pass after pass leaks light. So the last fine
  // input is mirrored once, over a wide margin, and the passes after it blur that margin like any other part.
  void widenCoarsePasses() {
    const glm::ivec2 wider = window_ + kFarMargin * texel_;
    const float fineTexel = std::max(4.0F, texel().x / 8);
    bool inputIsCoarse = false;
    for (BlurPass& pass : plan_.passes) {
      const float own = pass.grid.texel().x;
      if (own <= fineTexel && own < texel().x) continue;
      pass.grid = pass.store = gridOf(wider, static_cast<int>(own));
      pass.mirrorsFarEdges = !std::exchange(inputIsCoarse, true);
    }
  }

  // Every second rung from `first`, in columns as tall as the first and largest.
  void packAtlas(std::size_t first) {
    std::vector<BlurPass>& passes = plan_.passes;
    if (first >= passes.size()) return;
    glm::ivec2 atlas = passes[first].grid.size;
    glm::ivec2 at{0};
    for (std::size_t i = first; i < passes.size(); i += 2) {
      const Grid& grid = passes[i].grid;
      if (at.y + grid.size.y > atlas.y) {
        at = {atlas.x, 0};
        atlas.x += grid.size.x;
      }
      passes[i].store.box.min = grid.box.min - glm::vec2(at) * grid.texel();
      at.y += grid.size.y;
    }
    for (std::size_t i = first; i < passes.size(); i += 2) {
      Grid& store = passes[i].store;
      store.size = atlas;
      store.box.max = store.box.min + glm::vec2(atlas) * passes[i].grid.texel();
    }
  }

  glm::ivec2 window_;
  BlurPlan plan_;
  int texel_ = 1;
  int expandedTexel_ = 2;
  float passVariance_ = 0.0F;
};

}  // namespace

BlurPlan planGaussian(glm::ivec2 window, SigmaRange sigma) {
  // Past this, a mirrored window is one even colour.
  const float limit = std::clamp(1.25F * static_cast<float>(std::max(window.x, window.y)), 2.0F, kMostSigma);
  const float least = clampOr(sigma.least, 0.0F, limit, 0.0F);
  const float most = clampOr(sigma.most, least, limit, least);
  if (!BlurPlan::needsPasses({least, most})) return {};

  const bool single = !BlurPlan::needsSource({least, most}) && most <= 1.002F * least;
  Planner planner(window);
  planner.blurTo(std::max(least, std::sqrt(BlurPlan::kLeastVariance)), single);
  if (single && planner.canExpand()) {
    planner.expand();
  } else {
    planner.climbTo(single ? 0.0F : most);
  }
  return planner.take();
}

}  // namespace frostpane
