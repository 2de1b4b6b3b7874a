#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

TEST(Blur, MatchesAnExactGaussianAtOddSizes) {
  const Image backdrop = detailed({211, 157}, 1);
  Rig rig(backdrop);
  for (const float sigma :
       {2.0F, 2.6F, 3.5F, 3.7F, 5.0F, 7.1F, 7.3F, 10.0F, 14.3F, 14.5F, 24.0F, 29.0F, 60.0F, 100.0F}) {
    const Difference error = difference(rig.draw({rig.cover({.blur = sigma})}), backdrop.blurred(sigma));
    // llvmpipe filters RGBA8 in eight bits. The browser's test holds exact filtering to 56 dB.
    EXPECT_GT(error.psnr, 50) << "σ " << sigma;
  }
}

TEST(Blur, NoneLeavesThePixelsAsTheyAre) {
  const Image backdrop = detailed({101, 67}, 2);
  Rig rig(backdrop);
  EXPECT_LE(difference(rig.draw({rig.cover({.blur = 0})}), backdrop).largest, 1);
  EXPECT_EQ(rig.counters().blurPasses, 0);
}

TEST(Blur, AStepBecomesOneCentredBellOfTheAskedWidth) {
  for (const int edge : {500, 503}) {
    Rig rig(stepEdge({1001, 9 + edge % 7}, edge));
    for (const float sigma : {0.8F, 1.4F, 2.0F, 4.0F, 9.0F, 24.0F, 100.0F}) {
      const Spread spread = spreadOfEdge(rig.draw({rig.cover({.blur = sigma})}), 4);
      EXPECT_NEAR(spread.sigma, sigma, 0.03 * sigma + 0.02);
      EXPECT_NEAR(spread.centre, edge, 0.05 + 0.005 * sigma);
    }
  }
}

TEST(Blur, DoesNotJumpWhereTheLevelChanges) {
  Rig rig(detailed({97, 61}, 3));
  Image before = rig.draw({rig.cover({.blur = 0.5F})});
  // Steps of 1%, up to σ 100.
  for (int step = 1; step < 534; ++step) {
    const float sigma = 0.5F * std::pow(1.01F, static_cast<float>(step));
    const Image after = rig.draw({rig.cover({.blur = sigma})});
    ASSERT_LE(difference(before, after).largest, 4) << "σ " << sigma;
    before = after;
  }
}

TEST(Blur, FineStripesBecomeEvenGrey) {
  const glm::ivec2 size{163, 99};
  for (const int period : {2, 3, 4}) {
    Rig rig(Image::paint(size, [=](int x, int y) { return grey((x + y) % period == 0 ? 240 : 0); }));
    for (const float sigma : {4.0F, 9.0F, 15.0F}) {
      const Image image = rig.draw({rig.cover({.blur = sigma})});
      const Box inner = boxOfSize(size).grown(-2 * sigma);
      EXPECT_LE(difference(image, flat(size, glm::vec3(240.0 / period)), inner).largest, 1)
          << period << " σ " << sigma;
    }
  }
}

TEST(Blur, WhiteStaysWhiteAtEveryEdgeAndSize) {
  for (const glm::ivec2 size : {glm::ivec2{1, 1}, {2, 90}, {131, 77}}) {
    const Image white = flat(size, glm::vec3(255));
    Rig rig(white);
    for (const float sigma : {1.0F, 3.0F, 40.0F, 512.0F}) {
      EXPECT_EQ(difference(rig.draw({rig.cover({.blur = sigma})}), white).largest, 0) << sigma;
    }
  }
}

TEST(Blur, OnlyWhereCardsReachGivesTheSamePixelsAsTheWhole) {
  const Image backdrop = detailed({640, 400}, 4);
  const Image decoy = detailed({640, 400}, 5);
  Rig rig(backdrop);
  Dice dice(6);
  for (int round = 0; round < 12; ++round) {
    std::vector<Card> cards;
    const float sigma = dice.between(2, 16);
    for (int i = 0; i < 3; ++i) {
      Card& card = cards.emplace_back(
          Card::at(dice.box({700, 440}, 90), 12, {.bevel = 20, .refraction = 48, .shadow = 0.4F}));
      card.material.blur = round % 2 == 0 ? sigma : dice.between(0, 12);
    }
    const auto drawOver = [&](const Image& image, bool still) {
      rig.show(image);
      rig.frame.backdrop.still = still;
      return rig.draw(cards);
    };
    const Image whole = drawOver(backdrop, true);
    // Leaves other colours in the pooled targets.
    drawOver(decoy, true);
    EXPECT_EQ(difference(drawOver(backdrop, false), whole).largest, 0) << "round " << round;
  }
}

TEST(Blur, EachCardHasItsOwnWidthFromOneChain) {
  Rig rig(stepEdge({601, 120}, 300));
  const std::array sigmas{1.0F, 2.5F, 5.0F, 11.0F, 27.0F, 60.0F};
  std::vector<Card> cards;
  for (const float sigma : sigmas) {
    const auto top = static_cast<float>(20 * cards.size());
    cards.push_back(Card::at({{-5, top}, {606, top + 18}}, 0, {.blur = sigma}));
  }
  const Image image = rig.draw(cards);
  EXPECT_EQ(rig.counters().grabs, 1);
  for (std::size_t i = 0; i < sigmas.size(); ++i) {
    EXPECT_NEAR(spreadOfEdge(image, 20 * static_cast<int>(i) + 9).sigma, sigmas[i], 0.04 * sigmas[i]);
  }
}

TEST(Blur, AClearCardBesideABlurredOneKeepsItsOwnWidthAndTint) {
  Rig rig(stepEdge({201, 60}, 100));
  const glm::vec4 tint{1, 0, 0, 0.2F};
  const Image image = rig.draw({Card::at({{-5, 0}, {206, 25}}, 0, {.blur = 0, .tint = tint}),
                                Card::at({{-5, 30}, {206, 60}}, 0, {.blur = 12, .tint = tint})});
  EXPECT_NEAR(image.at(99, 10).r, 51, 1);
  EXPECT_NEAR(image.at(100, 10).g, 204, 1);
  EXPECT_NEAR(image.at(111, 45).g, 102 * std::erfc(-11.5 / 12 / std::sqrt(2.0)), 1.5);
}

TEST(Blur, ProgressiveFollowsItsRampWithNoSharpGhost) {
  Rig rig(stepEdge({401, 200}, 200));
  for (const float angle : {180.0F, 0.0F}) {
    const Image image =
        rig.draw({Card::at({{-5, 0}, {406, 200}}, 0, {.blur = 0, .blurEnd = 40, .blurAngle = angle})});
    for (int row = 8; row < 195; row += 6) {
      const double along = (row + 0.5) / 200;
      const double sigma = 40 * (angle == 0 ? 1 - along : along);
      EXPECT_NEAR(spreadOfEdge(image, row).sigma, sigma, 0.05 * sigma) << "row " << row;
      const double steepest = 255 / (sigma * std::sqrt(2 * M_PI));
      EXPECT_LE(image.at(200, row).g - image.at(199, row).g, 1.15 * steepest + 1) << "row " << row;
    }
  }
}

}  // namespace
}  // namespace frostpane::testing
