#include <gtest/gtest.h>

#include "frostpane/page/frame_planner.hpp"

namespace frostpane::page {
namespace {

constexpr int kMaxSize = 4096;

StageView scrolledTo(double y, double height = 100000) {
  return {.size = {1000, height}, .screenOrigin = {0, y}, .screenSize = {1000, 600}, .pixelRatio = 2};
}

StageCard cardAt(double x, double y, const Material& material = {.blur = 10}) {
  return {.card = Card::at({{0, 0}, {100, 50}}, 0, material), .transform = {{1, 0, 0}, {0, 1, 0}, {x, y, 1}}};
}

FramePlanner plannerWith(const StageCard& card, const StageView& view = scrolledTo(0, 600)) {
  FramePlanner planner(kMaxSize);
  planner.chooseWorkArea(view);
  planner.cards.arrange(std::array{-1});
  planner.cards.set(0, card);
  return planner;
}

TEST(WorkArea, IsTheWholeOfASmallStage) {
  const WorkArea area = chooseWorkArea(scrolledTo(-5000, 700), 0, kMaxSize, {});
  EXPECT_EQ(area.rect, (gl::PixelRect{.size = {2000, 1400}}));
  EXPECT_FALSE(area.partial());
}

TEST(WorkArea, HoldsTheScreenAndItsMarginsAndSeldomMoves) {
  WorkArea area;
  int moves = 0;
  for (int y = 1000; y < 3560; y += 10) {
    const WorkArea next = chooseWorkArea(scrolledTo(y), 30, kMaxSize, area);
    moves += next != area ? 1 : 0;
    area = next;
    ASSERT_LE(area.rect.origin.y, 2 * (y - 158));
    ASSERT_GE(area.rect.origin.y + area.rect.size.y, 2 * (y + 600 + 158));
    ASSERT_EQ(area.rect.origin.y % 256, 0);
  }
  EXPECT_TRUE(area.partial());
  EXPECT_LE(moves, 21);
}

TEST(WorkArea, LowersTheRatioToFitFiveEighthsOfATexture) {
  EXPECT_EQ(chooseWorkArea(scrolledTo(0, 600), 0, 3200, {}).pixelRatio, 2);
  EXPECT_EQ(chooseWorkArea(scrolledTo(0, 600), 0, 3198, {}).pixelRatio, 1.5);
}

TEST(WorkArea, GrowsWithTheReachOfNewCards) {
  FramePlanner planner = plannerWith(cardAt(0, 5000, {.blur = 100}), scrolledTo(5000));
  EXPECT_TRUE(planner.chooseWorkArea(scrolledTo(5000)));
  EXPECT_LE(planner.workArea().rect.origin.y, 2 * (5000 - 128 - 300));
  EXPECT_FALSE(planner.chooseWorkArea(scrolledTo(5000)));
}

TEST(Output, KeepsItsSizeWhileACardMoves) {
  const gl::PixelRect first = fitOutput({{10, 10}, {110, 60}}, {800, 600}, {});
  EXPECT_EQ(first.size, glm::ivec2(128, 64));
  const gl::PixelRect moved = fitOutput({{500, 300}, {600, 350}}, {800, 600}, first);
  EXPECT_EQ(moved, (gl::PixelRect{{472, 286}, first.size}));
  EXPECT_EQ(fitOutput({{900, 0}, {950, 50}}, {800, 600}, moved), gl::PixelRect{});
}

TEST(CardList, MapsCardsExactlyFarDownALongPage) {
  StageCard card = cardAt(7, 20000000.25);
  card.clipMin = {10, 20000010};
  const FramePlanner planner = plannerWith(card, scrolledTo(20000000, 3e7));
  const double top = planner.workArea().rect.origin.y;
  EXPECT_EQ(planner.cards.mapped()[0].transform[2], glm::vec3(14, 40000000.5 - top, 1));
  EXPECT_EQ(planner.cards.mapped()[0].clip.min, glm::vec2(20, 40000020 - top));
}

TEST(CardList, KeepsCardsThatOnlyChangePlaces) {
  FramePlanner planner = plannerWith(cardAt(5, 0));
  planner.cards.arrange(std::array{-1, 0});
  EXPECT_EQ(planner.cards.mapped()[0].size, glm::vec2(0));
  EXPECT_EQ(planner.cards.mapped()[1].transform[2].x, 10);
}

TEST(FramePlanner, SeesAsFarAsTheBlurReaches) {
  const FramePlanner planner = plannerWith(cardAt(200, 200));
  EXPECT_EQ(planner.sight(Kernel::gaussian), (Box{{400, 400}, {600, 500}}.grown(1 + 3 * 20 + 4)));
  EXPECT_EQ(planner.sight(Kernel::cone), boxOfSize({2000, 1200}));
}

TEST(FramePlanner, TellsWhichFramesDiffer) {
  FramePlanner planner = plannerWith(cardAt(200, 200));
  Frame frame{.backdrop = {.kind = Backdrop::Kind::picture}};
  const auto drawsOnce = [&] {
    const bool changed = planner.plan(frame);
    planner.markDrawn();
    return changed && !planner.plan(frame);
  };
  EXPECT_TRUE(drawsOnce());
  planner.cards.set(0, cardAt(200, 200));
  frame.backdrop.still = true;
  EXPECT_FALSE(planner.plan(frame));
  planner.cards.set(0, cardAt(201, 200));
  EXPECT_TRUE(drawsOnce());
  ++frame.backdrop.picture.version;
  EXPECT_TRUE(drawsOnce());
  frame.colorSpace = ColorSpace::displayP3;
  EXPECT_TRUE(drawsOnce());
  planner.invalidate();
  EXPECT_TRUE(drawsOnce());
}

TEST(Ink, TurnsOnlyPastTheFarThreshold) {
  const auto toneAt = [](float behind, Tone tone) {
    return toneBehind({.tone = tone}, {.behind = behind}, ColorSpace::srgb);
  };
  EXPECT_EQ(toneAt(0.18F, Tone::unknown), Tone::dark);
  EXPECT_EQ(toneAt(0.20F, Tone::unknown), Tone::light);
  EXPECT_EQ(toneAt(0.24F, Tone::dark), Tone::dark);
  EXPECT_EQ(toneAt(0.26F, Tone::dark), Tone::light);
  EXPECT_EQ(toneAt(0.15F, Tone::light), Tone::light);
  EXPECT_EQ(toneAt(0.13F, Tone::light), Tone::dark);
  EXPECT_EQ(toneBehind({.background = {1, 1, 1, 0.8F}}, {.behind = 0}, ColorSpace::srgb), Tone::light);
}

TEST(Ink, HasTheRatioOfTheWorstPixel) {
  const auto ratioOf = [](glm::vec4 ink, glm::vec4 background, int alpha = 255) {
    GlassExtremes glass(background, ColorSpace::srgb);
    // Luminances of 0.1 and 0.3, and one between.
    for (const int level : {120, 89, 149}) glass.add({level, level, level, alpha});
    return glass.lowestRatio(ink);
  };
  const glm::vec4 white(1);
  EXPECT_NEAR(ratioOf(white, {}), 3, 0.01);
  EXPECT_NEAR(ratioOf({0, 0, 0, 1}, {}), 3, 0.01);
  EXPECT_EQ(ratioOf({0.5F, 0.5F, 0.5F, 1}, {}), 1);
  EXPECT_NEAR(ratioOf(white, {1, 1, 1, 0.5F}), 1.62, 0.02);
  EXPECT_EQ(ratioOf(white, {}, 149), 1);
  EXPECT_EQ(GlassExtremes({}, ColorSpace::srgb).lowestRatio(white), 1);
}

TEST(Ink, IsMeasuredUnaskedIfItIsReadableOnBothSides) {
  StageCard card = cardAt(0, 0, {.contrast = 3});
  EXPECT_FALSE(plannerWith(card).cards.mapped()[0].measured);
  card.card.ink = {0.47F, 0.47F, 0.47F, 1};
  EXPECT_TRUE(plannerWith(card).cards.mapped()[0].measured);
}

}  // namespace
}  // namespace frostpane::page
