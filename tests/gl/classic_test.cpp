#include <gtest/gtest.h>

#include "support/egl_context.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

// Averaged over the four phases that an edge can have against quarter-size texels.
Spread spreadOf(const BlurSettings& settings) {
  Spread mean;
  Rig rig(stepEdge({800, 8}, 400));
  rig.frame.blur = settings;
  for (int phase = 0; phase < 4; ++phase) {
    rig.show(stepEdge({800, 8}, 400 + phase));
    const Spread spread = spreadOfEdge(rig.draw({rig.cover({})}), 4);
    mean.centre += (spread.centre - 400 - phase) / 4;
    mean.sigma += spread.sigma * spread.sigma / 4;
  }
  return {mean.centre, std::sqrt(mean.sigma)};
}

TEST(ClassicCone, HasThePublishedWidthsAndNoShift) {
  const std::array iterations{0, 1, 2, 3, 5, 10};
  const std::array<std::pair<float, std::array<double, 6>>, 3> table{{
      {0.0F, {2, 3.46, 4.47, 5.29, 6.63, 9.17}},
      {0.6F, {2, 3.46, 5.73, 9.08, 17.50, 46.31}},
      {1.0F, {2, 3.46, 7.21, 12.49, 26.15, 73.24}},
  }};
  for (const auto& [spread, sigmas] : table) {
    for (std::size_t i = 0; i < iterations.size(); ++i) {
      const Spread measured =
          spreadOf({.kernel = Kernel::cone, .iterations = iterations[i], .spread = spread});
      EXPECT_NEAR(measured.sigma, sigmas[i], 0.02 * sigmas[i]) << iterations[i] << " at " << spread;
      EXPECT_NEAR(measured.centre, 0, 0.05 + 0.003 * sigmas[i]);
    }
  }
}

TEST(ClassicSeparable, HasThePublishedWidthAndNoShift) {
  const Spread measured = spreadOf({.kernel = Kernel::separable});
  EXPECT_NEAR(measured.sigma, 6.40, 0.02 * 6.40);
  EXPECT_NEAR(measured.centre, 0, 0.05);
}

TEST(ClassicCone, IsTheSameInBothTapForms) {
  Rig rig(detailed({120, 80}, 1));
  rig.frame.blur = {.kernel = Kernel::cone, .tapForm = TapForm::everyOffset};
  const Image every = rig.draw({rig.cover({})});
  rig.frame.blur.tapForm = TapForm::firstOffset;
  EXPECT_LE(difference(rig.draw({rig.cover({})}), every).largest, 1);
}

class MultiTapBlit : public ::testing::Test {
 protected:
  static void SetUpTestSuite() { useEglContext(); }

  // The picture of one white texel at (8, 8).
  std::optional<Image> blitDot(std::span<const glm::vec2> offsets, TapForm form) {
    const gl::Target from = dot_.upload();
    const gl::Target to({.size = dot_.size});
    if (!multiTapBlit(device_, from, to.surface(), offsets, form)) return std::nullopt;
    return Image::read(to.surface(), Rows::topFirst);
  }

  Image meanOfShifts(std::span<const glm::vec2> offsets) const {
    return Image::paint(dot_.size, [&](int x, int y) {
      glm::vec4 sum(0);
      for (const glm::ivec2 offset : offsets) sum += dot_.at(x + offset.x, y + offset.y);
      return sum / static_cast<float>(offsets.size());
    });
  }

 private:
  Image dot_ = Image::paint({17, 17}, [](int x, int y) { return grey(x == 8 && y == 8 ? 240 : 0); });
  gl::Device device_;
};

TEST_F(MultiTapBlit, HonoursEveryOffset) {
  const std::array<glm::vec2, 8> offsets{
      {{1, 2}, {-3, 0}, {0, 0}, {4, -4}, {2, 2}, {-1, 5}, {0, -2}, {6, 1}}};
  for (std::size_t count = 1; count <= offsets.size(); ++count) {
    const auto some = std::span(offsets).first(count);
    EXPECT_LE(difference(blitDot(some, TapForm::everyOffset).value_or(Image{}), meanOfShifts(some)).largest,
              0.6);
  }
}

TEST_F(MultiTapBlit, RebuildsACentredConeFromTheFirstOffset) {
  const std::array<glm::vec2, 2> offsets{{{3, 1}, {5, 5}}};
  const std::array<glm::vec2, 4> cone{{{3, 1}, {-3, 1}, {3, -1}, {-3, -1}}};
  EXPECT_LE(difference(blitDot(offsets, TapForm::firstOffset).value_or(Image{}), meanOfShifts(cone)).largest,
            0.6);
}

TEST_F(MultiTapBlit, RefusesNoOffsetsAndMoreThanEight) {
  EXPECT_FALSE(blitDot({}, TapForm::everyOffset));
  EXPECT_FALSE(blitDot(std::array<glm::vec2, 9>{}, TapForm::everyOffset));
}

}  // namespace
}  // namespace frostpane::testing
