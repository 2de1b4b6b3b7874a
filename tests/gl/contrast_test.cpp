#include <gtest/gtest.h>

#include "support/colorimetry.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{160, 120};
constexpr Box kCard{{10, 10}, {150, 110}};
constexpr Box kFace{{13, 13}, {147, 107}};

Card inked(glm::vec4 ink, const Material& material) {
  Card card = Card::at(kCard, 0, material);
  card.ink = ink;
  return card;
}

TEST(Contrast, HoldsAtTheWorstPixelOverRandomBackdropsAndInks) {
  Rig rig(flat(kSize, glm::vec3(0)));
  Dice dice(1);
  for (unsigned round = 0; round < 120; ++round) {
    // Full saturation and the extremes are the hard cases.
    Image backdrop = detailed(kSize, round);
    for (glm::vec4& pixel : backdrop.pixels)
      pixel = glm::clamp((pixel - 128.0F) * 3.0F + 128.0F, 0.0F, 255.0F);
    rig.show(backdrop);
    rig.frame.backdrop.still = round % 4 < 2;
    const glm::vec3 pull(static_cast<float>(round % 2));
    const glm::vec4 ink{glm::mix(dice.color(), pull, dice.between(0, 1)),
                        round % 5 == 0 ? dice.between(0.6F, 1) : 1};
    Card card = inked(ink, std::array{presets::kFrosted, presets::kLiquid, presets::kClear}[round % 3]);
    card.material.contrast = std::array{3.0F, 4.5F, 7.0F, 12.0F}[static_cast<std::size_t>(dice.whole(0, 3))];
    card.material.tint = {dice.color(), dice.between(0, 0.5F)};
    const double reachable = std::max(ratioOf(glm::vec3(0), ink), ratioOf(glm::vec3(1), ink));
    EXPECT_GE(worstRatio(rig.draw({card}), ink, kFace),
              std::min<double>(card.material.contrast, reachable * 0.999))
        << "round " << round << " alpha " << ink.a;
  }
}

TEST(Contrast, ChangesTheGlassNoMoreThanItMust) {
  const Material readable{.contrast = 4.5F};
  Rig rig(flat(kSize, glm::vec3(255)));
  EXPECT_NEAR(worstRatio(rig.draw({inked(glm::vec4(1), readable)}), glm::vec4(1), kFace), 4.6, 0.1);
  EXPECT_EQ(rig.draw({inked({0, 0, 0, 1}, readable)}).at(80, 60), grey(255));
  rig.show(flat(kSize, glm::vec3(0)));
  EXPECT_NEAR(worstRatio(rig.draw({inked({0, 0, 0, 1}, readable)}), {0, 0, 0, 1}, kFace), 4.7, 0.2);
  const Image dark = flat(kSize, {20, 55, 100});
  rig.show(dark);
  EXPECT_LE(difference(rig.draw({inked(glm::vec4(1), readable)}), dark).largest, 1);
}

TEST(Contrast, LooksTheSameAppliedToTheBlurOrToEachPixel) {
  Rig rig(detailed(kSize, 7));
  for (const Material& material : {presets::kFrosted, presets::kLiquid}) {
    rig.frame.backdrop.still = true;
    const Image eachPixel = rig.draw({inked(glm::vec4(1), material)});
    rig.frame.backdrop.still = false;
    const Difference error = difference(rig.draw({inked(glm::vec4(1), material)}), eachPixel, kCard);
    EXPECT_GT(error.psnr, 45);
    EXPECT_GT(error.mean, 0);
  }
}

TEST(Contrast, InkThatIsReadableOnBothSidesTakesTheBackdrops) {
  const Image white = flat(kSize, glm::vec3(255));
  Rig rig(white);
  Card card = inked({0.47F, 0.47F, 0.47F, 1}, {.contrast = 3});
  card.behind = Tone::light;
  EXPECT_EQ(difference(rig.draw({card}), white).largest, 0);
}

TEST(Contrast, HoldsUnderOtherCardsShadows) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const glm::vec4 black{0, 0, 0, 1};
  Card reader = Card::at({{10, 60}, {150, 118}}, 0, presets::kFrosted);
  reader.ink = black;
  for (const float bottom : {56.0F, 70.0F}) {
    const Card above = Card::at({{0, -90}, {160, bottom}}, 0, {.shadow = 1});
    EXPECT_GE(worstRatio(rig.draw({reader, above}), black, {{14, std::max(bottom, 63.0F)}, {146, 114}}), 4.5);
  }
}

TEST(Contrast, IsMeasuredForTheCardsThatAsk) {
  Rig rig(stepEdge(kSize, 80));
  Card left = Card::at({{5, 5}, {50, 50}}, 8, {.blur = 2});
  Card across = Card::at({{20, 60}, {140, 110}}, 8, {.blur = 2, .contrast = 4.5F});
  const Card silent = Card::at({{110, 5}, {150, 50}}, 8, {.blur = 2});
  left.measured = across.measured = true;
  const Image image = rig.draw({left, silent, across});
  PendingMeasurements pending;
  rig.stage.measure(pending);
  glFinish();
  ASSERT_TRUE(pending.ready());
  const std::vector<Measurement> results = pending.take();
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results[0].index, 0);
  EXPECT_EQ(results[0].lightest, 0);
  EXPECT_EQ(results[1].index, 2);
  EXPECT_NEAR(results[1].behind, 0.5, 0.01);
  EXPECT_NEAR(results[1].lightest, wcagLuminance(glm::vec3(image.at(130, 85)) / 255.0F), 0.005);
}

}  // namespace
}  // namespace frostpane::testing
