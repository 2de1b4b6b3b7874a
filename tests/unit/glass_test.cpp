#include <gtest/gtest.h>

#include "frostpane/glass/contrast.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr Box kArea{{0, 0}, {1000, 800}};

std::vector<PlacedCard> place(std::span<const Card> cards) {
  std::vector<PlacedCard> placed;
  placeCards(cards, kArea, placed);
  return placed;
}

// Cards are told apart by their saturation, which holds their index.
std::vector<int> layersOf(const Schedule& schedule) {
  std::vector<int> layers(schedule.instances.size(), -1);
  for (const Schedule::Batch& batch : schedule.batches) {
    for (const Instance& instance : std::span(schedule.instances).subspan(batch.first, batch.count)) {
      layers[static_cast<std::size_t>(instance.saturation)] = batch.layer;
    }
  }
  return layers;
}

TEST(Schedule, PutsEachCardJustAboveThoseThatItOverlaps) {
  Dice dice(1);
  Schedule schedule;
  for (int round = 0; round < 200; ++round) {
    std::vector<Card> cards;
    std::vector<Box> boxes;
    std::vector<int> expected;
    for (int i = dice.whole(1, 90); i > 0; --i) {
      const Box box = dice.box(kArea.max, 250).roundedOut();
      int layer = 0;
      for (std::size_t lower = 0; lower < boxes.size(); ++lower) {
        if (!intersection(boxes[lower], box).empty()) layer = std::max(layer, expected[lower] + 1);
      }
      cards.push_back(Card::at(box, 0, {.saturation = static_cast<float>(cards.size()), .shadow = 1}));
      boxes.push_back(box);
      expected.push_back(layer);
    }
    schedule.build(place(cards), GrabMode::automatic, kArea);
    ASSERT_EQ(layersOf(schedule), expected);
    ASSERT_EQ(schedule.grabPasses.size(), std::ranges::max(expected) + 1);
    ASSERT_EQ(schedule.batches.size(), schedule.grabPasses.size());
  }
}

TEST(Schedule, CardsThatAbutShareALayer) {
  const std::array cards{Card::at({{0, 0}, {100.3F, 50}}), Card::at({{100, 0}, {200, 50}})};
  Schedule schedule;
  schedule.build(place(cards), GrabMode::automatic, kArea);
  EXPECT_EQ(schedule.batches.size(), 1);
}

TEST(Schedule, ATileListsOnlyNeighboursHoweverLargeTheBody) {
  for (const int side : {3, 8, 20}) {
    std::vector<Card> cards;
    for (int i = 0; i < side * side; ++i) {
      const glm::vec2 corner = glm::vec2(i % side, i / side) * 112.0F;
      cards.push_back(Card::at({corner, corner + 100.0F}, 50, {.shadow = 1, .merge = 20}));
    }
    const Box area = boxOfSize(glm::vec2(2300));
    std::vector<PlacedCard> placed;
    placeCards(cards, area, placed);
    Schedule schedule;
    schedule.build(placed, GrabMode::automatic, area);
    ASSERT_EQ(schedule.batches.size(), 1);
    for (const BodyTiles::Run run : schedule.batches[0].tiles) {
      EXPECT_GT(run.count, 0);
      for (std::size_t tile = 0; tile < run.count; ++tile)
        ASSERT_LE(schedule.tiles.texels()[run.first + 2 * tile + 1].z, 6);
    }
    // Cards at rest are not cut again.
    schedule.build(placed, GrabMode::automatic, area);
    EXPECT_EQ(schedule.tiles.version(), 1);
  }
}

TEST(Placement, APlainCardAsksForNoFeature) {
  const std::array cards{Card::at({{10, 10}, {200, 100}}, 16)};
  EXPECT_EQ(place(cards).at(0).features, 0);
}

TEST(Placement, BlurFollowsTheTransformsScale) {
  std::array cards{Card::at({{10, 10}, {200, 100}}, 16, {.blur = 9999})};
  cards[0].transform[0].x = cards[0].transform[1].y = 2;
  EXPECT_EQ(place(cards).at(0).sigma, (SigmaRange{1024, 1024}));
  EXPECT_EQ(place(cards).at(0).glass, (Box{{10, 10}, {390, 190}}));
}

TEST(Placement, DropsCardsThatDrawNothing) {
  std::vector<Card> cards(6, Card::at({{10, 10}, {200, 100}}));
  cards[0].opacity = 0;
  cards[1].size.x = NAN;
  cards[2].transform[2].x = INFINITY;
  cards[3].transform[0] = {0, 0, 0};
  cards[4].transform[2].x = 5000;
  cards[5].clip = {{300, 0}, {400, 400}};
  EXPECT_TRUE(place(cards).empty());
}

TEST(Luminance, IsWcags) {
  for (int level = 11; level < 256; ++level) {
    const float encoded = static_cast<float>(level) / 255;
    ASSERT_NEAR(luminance(glm::vec3(encoded)), std::pow((encoded + 0.055) / 1.055, 2.4), 2e-6);
  }
}

TEST(ReadableGreys, EndAtTheAskedRatioOrAtBlackOrWhite) {
  Dice dice(2);
  for (int i = 0; i < 2000; ++i) {
    const glm::vec3 ink = dice.color();
    const float ratio = dice.between(1.1F, 12);
    const GreyRange greys = readableGreys({ink, 1}, ratio, Tone::unknown);
    const float limit = greys.darkest > 0 ? greys.darkest : greys.lightest;
    const auto ratioOn = [&](float glass) {
      const float quotient = (luminance(glm::vec3(glass)) + 0.05F) / (luminance(ink) + 0.05F);
      return std::max(quotient, 1 / quotient);
    };
    ASSERT_NEAR(ratioOn(limit), std::min(ratio, std::max(ratioOn(0), ratioOn(1))), 0.02);
  }
}

}  // namespace
}  // namespace frostpane::testing
