#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{200, 120};
const Box kWindow = boxOfSize(kSize);

BackdropLayer colored(Box box, glm::vec4 color) { return {.picture = {.box = box}, .color = color}; }

class Stack : public ::testing::Test {
 protected:
  Stack() : picture(std::exchange(rig.frame.backdrop.picture, {})) {}

  /// Through glass that changes nothing.
  Image seen() { return rig.draw({rig.cover({.blur = 0})}); }
  static void expectNear(glm::vec3 actual, glm::vec3 expected) {
    EXPECT_LE(glm::distance(actual, expected), 2.5F) << actual.r << ' ' << actual.g << ' ' << actual.b;
  }

  Rig rig{coordinates(kSize)};
  Picture picture;
  std::vector<BackdropLayer>& layers = rig.frame.backdrop.layers;
};

TEST_F(Stack, BlendsLayersInOrderWithinTheirClips) {
  rig.frame.backdrop.background = {0, 0, 1};
  layers = {colored({{0, 0}, {100, 120}}, {1, 0, 0, 0.5F}), colored(kWindow, {0, 1, 0, 1})};
  layers[1].opacity = 0.25F;
  layers[1].clip = {{50, 20}, {150, 100}};
  layers[1].clipRadius = 30;
  const Image image = seen();
  expectNear(image.at(20, 60), {128, 0, 128});
  expectNear(image.at(75, 60), {96, 64, 96});
  expectNear(image.at(125, 60), {0, 64, 191});
  expectNear(image.at(147, 23), {0, 0, 255});
}

TEST_F(Stack, TurnsAPicture) {
  const Image upright = coordinates(kSize);
  // A quarter turn clockwise, which takes (x, y) to (160 - y, x).
  layers = {{.picture = picture, .transform = {{0, 1}, {-1, 0}, {160, 0}}}};
  const Image image = seen();
  expectNear(image.at(129, 70), upright.at(70, 30));
  expectNear(image.at(170, 70), {0, 0, 0});
}

TEST_F(Stack, FiltersAsCssDoes) {
  layers = {colored(kWindow, {0.8F, 0.4F, 0.2F, 1})};
  layers[0].filters = {{{.brightness = 1.5F}, {.contrast = 0.5F}}};
  // Red is clamped to 1 before the contrast.
  expectNear(seen().at(9, 9), 255.0F * glm::vec3(0.75F, 0.55F, 0.4F));
  layers[0].filters = {{{.saturation = 0}}};
  expectNear(seen().at(9, 9), glm::vec3(255 * (0.213F * 0.8F + 0.715F * 0.4F + 0.072F * 0.2F)));
}

TEST_F(Stack, FadesAGroupAsOnePicture) {
  layers = {{.opacity = 0.5F,
             .members = {colored({{0, 0}, {150, 120}}, {1, 0, 0, 1}),
                         colored({{50, 0}, {200, 120}}, {0, 1, 0, 1})}}};
  const Image image = seen();
  expectNear(image.at(25, 60), {128, 0, 0});
  expectNear(image.at(100, 60), {0, 128, 0});
}

TEST_F(Stack, LeavesNoSeamBetweenTiles) {
  layers = {colored({{0, 0}, {100.5F, 120}}, glm::vec4(1)), colored({{100.5F, 0}, {200, 120}}, glm::vec4(1))};
  const Image image = seen();
  for (int x = 98; x < 103; ++x) expectNear(image.at(x, 60), glm::vec3(255));
}

TEST_F(Stack, CompositesAroundMovingCardsWhatItWouldWhole) {
  rig.frame.backdrop.drawPicture = false;
  layers = {{.picture = picture}, colored({{30, 30}, {170, 70}}, {1, 1, 1, 0.5F})};
  const auto drawAt = [this](float x, bool still) {
    rig.frame.backdrop.still = still;
    return rig.draw({Card::at({{x, 20}, {x + 30, 50}}, 4, {.blur = 3}),
                     Card::at({{150, 80}, {190, 110}}, 4, {.blur = 0})});
  };
  for (const float x : {10.0F, 60.0F, 110.0F}) {
    layers[1].color.r = x / 200;
    const Image partial = drawAt(x, false);
    const Image dragged = drawAt(x + 25, false);
    layers[0].picture.version++;
    EXPECT_LE(difference(partial, drawAt(x, true)).largest, 2);
    EXPECT_LE(difference(dragged, drawAt(x + 25, true)).largest, 2);
  }
}

TEST_F(Stack, CompositesMovingLayersAtHalfSizeUnderAWideBlur) {
  const Image stripes = Image::paint(kSize, [](int x, int) { return grey(x % 2 == 0 ? 255.0F : 0.0F); });
  rig.show(stripes);
  const Picture striped = std::exchange(rig.frame.backdrop.picture, {});
  rig.frame.window = rig.frame.output.surface.size = kSize - 1;
  rig.frame.backdrop.drawPicture = false;
  // One tap to a texel would see only black or only white at some of these places.
  for (const float shift : {0.0F, -0.5F, -1.0F}) {
    const BackdropLayer moved{.picture = striped, .transform = {{1, 0}, {0, 1}, {shift, 0}}};
    layers = {moved, {.opacity = 0.5F, .members = {moved, colored({{51, 31}, {140, 90}}, {1, 0, 0, 1})}}};
    const auto drawn = [this](bool still) {
      rig.frame.backdrop.still = still;
      const Image image = rig.draw({rig.cover({.blur = 24})});
      return std::pair{image, rig.stage.stats().backdropBytes};
    };
    const auto [whole, wholeBytes] = drawn(true);
    const auto [half, halfBytes] = drawn(false);
    EXPECT_LE(difference(half, whole).largest, 5) << shift;
    EXPECT_LT(3 * halfBytes, wholeBytes);
  }
}

TEST_F(Stack, CostsNothingWhenStillOrOnePlainPicture) {
  const std::array cards{Card::at({{20, 20}, {90, 70}}, 8, {.blur = 8})};
  const auto drawsOfAFrame = [&] {
    const gl::Counters before = rig.counters();
    rig.submit(cards);
    return rig.counters().drawCalls - before.drawCalls;
  };
  rig.frame.backdrop.still = true;
  rig.frame.backdrop.picture = picture;
  const std::uint64_t first = drawsOfAFrame();
  const std::uint64_t later = drawsOfAFrame();
  const std::size_t bytes = rig.stage.stats().backdropBytes;

  rig.frame.backdrop.picture = {};
  ++picture.version;
  layers = {colored(kWindow, {0, 0, 1, 0.5F}), {.picture = picture}};
  EXPECT_EQ(drawsOfAFrame(), first);
  EXPECT_EQ(rig.stage.stats().backdropBytes, bytes);

  layers.push_back(colored(kWindow, {0, 0, 0, 0.5F}));
  EXPECT_GT(drawsOfAFrame(), first);
  EXPECT_EQ(drawsOfAFrame(), later);
}

TEST_F(Stack, RefusesTooManyLayersAndTooDeepGroups) {
  layers.assign(BackdropLayer::kMost, colored({{0, 0}, {2, 2}}, glm::vec4(1)));
  EXPECT_EQ(rig.submit({}), Status::done);
  layers[0].members.resize(1);
  EXPECT_EQ(rig.submit({}), Status::tooManyLayers);

  layers.resize(1);
  for (std::size_t depth = 1; depth < BackdropLayer::kDeepest; ++depth) layers = {{.members = layers}};
  EXPECT_EQ(rig.submit({}), Status::done);
  layers = {{.members = layers}};
  EXPECT_EQ(rig.submit({}), Status::tooManyLayers);
}

}  // namespace
}  // namespace frostpane::testing
