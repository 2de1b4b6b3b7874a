#include <gtest/gtest.h>

#include "frostpane/blur/regions.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

// The variance along x that a pass adds, from where its taps fall among the input's texel centres.
double varianceOf(const BlurPass& pass, double inputTexel) {
  if (pass.spline) return inputTexel * inputTexel / 3;
  const double phase = pass.grid.texel().x > inputTexel ? 0.5 : 0.0;
  double variance = 0;
  for (const glm::vec4& tap : pass.taps.items()) {
    const double offset = tap.x / inputTexel;
    const double between = offset + phase - std::floor(offset + phase);
    variance += tap.z * (offset * offset + between * (1 - between));
  }
  return variance * inputTexel * inputTexel;
}

// The σ that a card would see after each pass, were it to sample there.
std::vector<double> sigmasOf(const BlurPlan& plan) {
  std::vector<double> sigmas;
  double variance = 0;
  double texel = 1;
  for (const BlurPass& pass : plan.passes) {
    variance += varianceOf(pass, texel);
    texel = pass.grid.texel().x;
    sigmas.push_back(std::sqrt(variance + (pass.spline ? texel * texel / 6 + 1.0 / 12 : texel * texel / 3)));
  }
  return sigmas;
}

TEST(Cone, OffsetAndVarianceAreInverses) {
  EXPECT_FLOAT_EQ(coneVariance(0.5F), 0.5F);
  EXPECT_FLOAT_EQ(coneVariance(1.5F), 2.5F);
  Dice dice(1);
  for (int i = 0; i < 1000; ++i) {
    const float offset = dice.between(0, 20);
    ASSERT_NEAR(coneOffset(coneVariance(offset)), offset, 1e-4);
  }
}

TEST(Planner, HitsAnySigmaWithFewCentredPasses) {
  Dice dice(2);
  for (int i = 0; i < 2000; ++i) {
    const float sigma = std::exp(dice.between(std::log(1.62F), std::log(1536.0F)));
    const BlurPlan plan = planGaussian({dice.whole(1300, 4000), dice.whole(1, 3000)}, {sigma, sigma});
    ASSERT_NEAR(sigmasOf(plan).back(), sigma, 1e-3 * sigma);
    ASSERT_LE(plan.passes.size(), 7 + std::log2(sigma));
    for (const BlurPass& pass : plan.passes) {
      glm::vec3 moments(0);
      for (const glm::vec4& tap : pass.taps.items()) moments += glm::vec3(tap.x, tap.y, 1) * tap.z;
      ASSERT_NEAR(std::abs(moments.x) + std::abs(moments.y), 0, 1e-4 * sigma);
      ASSERT_NEAR(moments.z, pass.spline ? 0 : 1, 1e-5);
    }
  }
}

TEST(Planner, RungsSpanTheRangeInSmallStepsAndShareNoTexel) {
  Dice dice(3);
  for (int round = 0; round < 500; ++round) {
    const float least = dice.between(0, 1) * dice.between(0, 60);
    const float most = least * 1.01F + 1.2F + dice.between(0, 1) * dice.between(0, 1900);
    const BlurPlan plan = planGaussian({dice.whole(1700, 4000), dice.whole(1, 3000)}, {least, most});
    const std::vector<double> sigmas = sigmasOf(plan);
    std::vector<Box> places;
    for (std::size_t i = 0; i < plan.passes.size(); ++i) {
      const BlurPass& pass = plan.passes[i];
      if (pass.rungVariance == 0) continue;
      ASSERT_NEAR(std::sqrt(pass.rungVariance), sigmas[i], 1e-3 * sigmas[i]);
      ASSERT_LE(sigmas[i], places.empty() ? std::max(least, 1.61F) * 1.001 : sigmas[i - 1] * 1.415);
      const Box place =
          toTexture(pass.store.box, Rows::topFirst).then({pass.store.size})(pass.grid.box).grown(-0.1F);
      ASSERT_EQ(intersection(place, boxOfSize(pass.store.size)), place);
      for (std::size_t other = places.size() % 2; other < places.size(); other += 2) {
        ASSERT_TRUE(intersection(places[other], place).empty());
      }
      places.push_back(place);
    }
    ASSERT_GE(sigmas.back(), most * 0.999);
    ASSERT_LE(places.size(), BlurPlan::kMostRungs);
  }
}

TEST(Planner, TakesNonsenseAsNoBlurOrTheMost) {
  EXPECT_TRUE(planGaussian({100, 100}, {NAN, NAN}).passes.empty());
  EXPECT_TRUE(planGaussian({100, 100}, {-5, -1}).passes.empty());
  EXPECT_NEAR(sigmasOf(planGaussian({100, 100}, {INFINITY, INFINITY})).back(), 125, 0.2);
  EXPECT_EQ(planClassicCone({100, 100}, 999, NAN).passes.size(), 11);
}

TEST(Regions, CoverEveryBoxAndNoMoreThanTheirHull) {
  Dice dice(4);
  for (int round = 0; round < 300; ++round) {
    std::vector<Box> boxes(static_cast<std::size_t>(dice.whole(1, 60)));
    for (Box& box : boxes) box = dice.box({2000, 1000}, 150);
    const Regions regions = Regions::covering(boxes, 10);
    float area = 0;
    for (const Box& region : regions.boxes()) area += region.area();
    ASSERT_LE(area, regions.hull().area());
    for (const Box& box : boxes) {
      const Box grown = box.grown(10);
      ASSERT_TRUE(std::ranges::any_of(regions.boxes(),
                                      [&](const Box& region) { return hull(region, grown) == region; }));
    }
  }
}

TEST(Regions, KeepFarBoxesApart) {
  const std::array<Box, 2> boxes{{{{0, 0}, {10, 10}}, {{900, 900}, {910, 910}}}};
  EXPECT_TRUE(std::ranges::equal(Regions::covering(boxes, 0).boxes(), boxes));
}

}  // namespace
}  // namespace frostpane::testing
