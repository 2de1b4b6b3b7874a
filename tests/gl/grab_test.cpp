#include <gtest/gtest.h>

#include <glm/matrix.hpp>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{200, 120};

Card tinted(const Box& box, glm::vec3 color, GrabName name = 0) {
  Card card = Card::at(box, 0, {.blur = 2, .tint = {color, 0.5F}});
  card.grab = name;
  return card;
}

void expectColor(const Image& image, int x, int y, glm::vec3 expected) {
  for (int channel = 0; channel < 3; ++channel) {
    EXPECT_NEAR(image.at(x, y)[channel], expected[channel], 1.5) << "at " << x << ", " << y;
  }
}

class Grabs : public ::testing::Test {
 protected:
  Rig rig{flat(kSize, glm::vec3(0))};
  Card red = tinted({{10, 10}, {100, 100}}, {1, 0, 0});
  Card green = tinted({{40, 20}, {130, 110}}, {0, 1, 0});
  Card apart = tinted({{150, 10}, {190, 50}}, {0, 0, 1});
};

TEST_F(Grabs, AutomaticTakesOneForEachLayer) {
  const Image image = rig.draw({red, green, apart});
  expectColor(image, 70, 60, {64, 127.5, 0});
  expectColor(image, 115, 60, {0, 127.5, 0});
  EXPECT_EQ(rig.counters().grabs, 2);
}

TEST_F(Grabs, SharedTakesOneSoGlassDoesNotSeeGlass) {
  rig.frame.grab = GrabMode::shared;
  expectColor(rig.draw({red, green, apart}), 70, 60, {0, 127.5, 0});
  EXPECT_EQ(rig.counters().grabs, 1);
}

TEST_F(Grabs, PerCardTakesOneForEachCard) {
  rig.frame.grab = GrabMode::perCard;
  expectColor(rig.draw({red, green, apart}), 70, 60, {64, 127.5, 0});
  EXPECT_EQ(rig.counters().grabs, 3);
}

TEST_F(Grabs, ANameIsGrabbedForItsFirstCardAndSharedByTheRest) {
  red.grab = grabName("first");
  green.grab = grabName("second");
  const Card firstAgain = tinted({{50, 30}, {90, 50}}, {0, 0, 1}, red.grab);
  const Card secondAgain = tinted({{50, 60}, {90, 80}}, {0, 0, 1}, green.grab);
  const Image image = rig.draw({red, green, firstAgain, secondAgain});
  expectColor(image, 70, 40, {0, 0, 127.5});
  expectColor(image, 70, 70, {64, 0, 127.5});
  EXPECT_EQ(rig.counters().grabs, 2);
}

TEST_F(Grabs, ATransparentOutputLooksTheSameOverItsPicture) {
  const Image backdrop = detailed(kSize, 1);
  rig.show(backdrop);
  const auto cards = {Card::at({{10, 10}, {100, 90}}, 16, presets::kFrosted),
                      Card::at({{50, 30}, {160, 100}}, 16, presets::kLiquid)};
  const Image opaque = rig.draw(cards);
  rig.frame.backdrop.drawPicture = false;
  const Image glass = rig.draw(cards);
  const Image composed = Image::paint(
      kSize, [&](int x, int y) { return glass.at(x, y) + backdrop.at(x, y) * (1 - glass.at(x, y).a / 255); });
  EXPECT_GT(difference(composed, opaque).psnr, 52);
}

TEST_F(Grabs, AnOutputThatIsPartOfTheWindowShowsThatPart) {
  rig.show(detailed(kSize, 2));
  const Image whole = rig.draw({red, green});
  const gl::Target part({.size = {140, 112}});
  rig.frame.output = {part.surface(), {3, 2}};
  const Image expected = Image::paint(part.desc.size, [&](int x, int y) { return whole.at(x + 3, y + 2); });
  EXPECT_LE(difference(rig.draw({red, green}), expected).largest, 1);
}

TEST_F(Grabs, TheProgramsOwnOutputServesAsTheBackdrop) {
  const Image backdrop = detailed(kSize, 3);
  rig.show(backdrop);
  const Image expected = rig.draw({red, green});
  const gl::Target own = backdrop.upload(Rows::bottomFirst);
  rig.frame.output = {own.surface()};
  rig.frame.backdrop = {};
  EXPECT_LE(difference(rig.draw({red, green}), expected).largest, 2);
}

TEST_F(Grabs, BarsAndTransparentTexelsShowTheBackground) {
  rig.show(Image::paint(kSize, [](int, int) { return glm::vec4(100, 0, 0, 102); }));
  rig.frame.backdrop.background = {0, 0, 1};
  rig.frame.backdrop.picture.box = {{50, 0}, {150, 120}};
  const Image image = rig.draw({rig.cover({.blur = 4})});
  expectColor(image, 10, 60, {0, 0, 255});
  expectColor(image, 100, 0, {100, 0, 153});
}

TEST_F(Grabs, LowerGlassFadesIntoViewAsACardSlidesOntoIt) {
  const Card lower = Card::at({{0, 0}, {80, 120}}, 0, {.tint = {1, 1, 1, 0.5F}});
  float before = 0;
  for (int left = 84; left > 50; --left) {
    const float now = rig.draw({lower, Card::at({{left, 10}, {190, 110}}, 0, {})}).at(90, 60).g;
    EXPECT_LE(std::abs(now - before), 4) << left;
    before = now;
  }
  EXPECT_NEAR(before, 127.5 * 0.5 * std::erfc(10.5 / 16 / std::sqrt(2.0)), 1.5);
}

TEST_F(Grabs, ASnapshotIsTheFrameFromItsTopRow) {
  rig.show(detailed(kSize, 4));
  const std::array cards{red, green};
  const Image drawn = rig.draw(cards);
  rig.frame.backdrop.drawPicture = false;
  Readback readback;
  ASSERT_EQ(rig.stage.snapshot(rig.frame, readback), Status::done);
  glFinish();
  ASSERT_TRUE(readback.ready());
  std::vector<std::uint8_t> bytes(readback.bytes());
  readback.take(bytes);
  auto next = bytes.begin();
  const Image read =
      Image::paint(kSize, [&](int, int) { return glm::vec4{*next++, *next++, *next++, *next++}; });
  EXPECT_LE(difference(read, drawn).largest, 1);
}

TEST_F(Grabs, ACommandBufferPublishesItsStageOfTheScene) {
  rig.frame.backdrop = {.kind = Backdrop::Kind::scene, .time = 3};
  const Image scene = rig.draw({});
  Card card = rig.cover({.blur = 30});
  card.grab = grabName("blurred");
  std::vector<Image> images;
  for (const FrameStage stage :
       {FrameStage::afterOpaques, FrameStage::afterSky, FrameStage::afterTransparents}) {
    rig.stage.attach({.name = card.grab, .stage = stage, .blur = {}, .sigma = 3});
    images.push_back(rig.draw({card}));
  }
  EXPECT_EQ(rig.counters().grabs, 3);
  EXPECT_GT(difference(images[0], images[1]).largest, 30);
  EXPECT_GT(difference(images[1], images[2]).largest, 15);
  EXPECT_GT(difference(images[2], scene.blurred(3)).psnr, 50);

  rig.stage.detach(card.grab);
  EXPECT_GT(difference(rig.draw({card}), scene.blurred(30)).psnr, 50);
}

TEST(ScreenPositions, AgreeOrTurnOverAsTheirDefinitionsSay) {
  const Image backdrop = detailed(kSize, 5);
  const Image upright = backdrop.blurred(3);
  const Image turned = Image::paint(kSize, [&](int x, int y) { return upright.at(x, kSize.y - 1 - y); });
  Rig rig(backdrop);
  for (const Rows output : {Rows::bottomFirst, Rows::topFirst}) {
    for (const Rows grab : {Rows::bottomFirst, Rows::topFirst}) {
      const bool flippedProjection = output == Rows::topFirst;
      const bool rowZeroAtPlusOne = output != grab;
      for (const auto& [way, isUpright] :
           {std::pair{ScreenPosition::computeGrabScreenPos, true},
            {ScreenPosition::computeScreenPos, flippedProjection == rowZeroAtPlusOne},
            {ScreenPosition::vpos, !rowZeroAtPlusOne},
            {ScreenPosition::svPosition, !rowZeroAtPlusOne}}) {
        rig.frame.output.rows = output;
        rig.frame.addressing = {.position = way, .grabRows = grab};
        EXPECT_GT(difference(rig.draw({rig.cover({.blur = 3})}), isUpright ? upright : turned).psnr, 50)
            << static_cast<int>(way) << flippedProjection << rowZeroAtPlusOne;
      }
    }
  }
}

TEST(ScreenPositions, TheCheckerboardIsFixedToTheScreen) {
  Rig rig(flat(kSize, glm::vec3(0)));
  rig.frame.addressing.checkerboard = true;
  const Image image = rig.draw({Card::at({{13, 6}, {150, 101}}, 0, {.tint = glm::vec4(1)})});
  const Image expected = Image::paint(kSize, [](int x, int y) {
    const bool inside = x >= 13 && x < 150 && y >= 6 && y < 101;
    return grey(inside && (x / 4 + (kSize.y - 1 - y) / 4) % 2 == 0 ? 255 : 0);
  });
  EXPECT_EQ(difference(image, expected).largest, 0);
}

TEST(ScreenPositions, APaneInPerspectiveShowsWhatIsBehindEachPixel) {
  const Image backdrop = coordinates(kSize);
  Rig rig(backdrop);
  Card pane = Card::at({{20, 5}, {420, 115}}, 0, {.blur = 0, .tint = {0, 0, 1, 0.25F}});
  pane.transform[0] = {1, 0.2F, 0.004F};
  const Image image = rig.draw({pane});
  const glm::mat3 toPane = glm::inverse(pane.transform);
  int covered = 0;
  for (int y = 0; y < kSize.y; ++y) {
    for (int x = 0; x < kSize.x; ++x) {
      const glm::vec3 point = toPane * glm::vec3(x + 0.5, y + 0.5, 1);
      const glm::vec2 local = glm::vec2(point) / point.z;
      if (glm::min(local, pane.size - local) != glm::max(glm::min(local, pane.size - local), 8.0F)) continue;
      expectColor(image, x, y, glm::mix(glm::vec3(backdrop.at(x, y)), {0, 0, 255}, 0.25F));
      ++covered;
    }
  }
  EXPECT_GT(covered, 5000);
}

TEST(ScreenPositions, TheScenesPaneTurns) {
  Rig rig(flat({320, 200}, glm::vec3(0)));
  std::vector<int> areas;
  for (const float time : {0.0F, 2.0F, 4.0F}) {
    rig.frame.backdrop = {.kind = Backdrop::Kind::scene, .time = time};
    const Image without = rig.draw({});
    rig.frame.backdrop.pane = true;
    const Image with = rig.draw({});
    int& area = areas.emplace_back(0);
    for (std::size_t i = 0; i < with.pixels.size(); ++i) area += with.pixels[i] != without.pixels[i] ? 1 : 0;
  }
  EXPECT_GT(std::ranges::max(areas), 2000);
  EXPECT_GT(std::ranges::max(areas), 1.05 * std::ranges::min(areas));
}

}  // namespace
}  // namespace frostpane::testing
