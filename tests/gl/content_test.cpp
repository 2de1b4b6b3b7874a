// The contrast limit around a card's content, and what it leaves alone.
#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "frostpane/page/contrast_reading.hpp"
#include "support/colorimetry.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{420, 120};
constexpr Box kCard{{0, 0}, {420, 120}};
constexpr Box kWord{{20, 50}, {80, 70}};
constexpr glm::vec4 kWhite{1, 1, 1, 1};
constexpr glm::vec4 kBlack{0, 0, 0, 1};
constexpr std::array kPresets{presets::kFrosted, presets::kLiquid, presets::kClear, presets::kStained};

Card labelled(const Material& material, glm::vec4 ink) {
  Card card = Card::at(kCard, 12, material);
  card.ink = ink;
  card.content[0] = kWord;
  return card;
}

/// 16 levels of each channel, in squares of 2 pixels.
Image colorCube() {
  return Image::paint({128, 128}, [](int x, int y) {
    const int index = y / 2 * 64 + x / 2;
    return glm::vec4(glm::ivec3(index % 16, index / 16 % 16, index / 256) * 17, 255);
  });
}

TEST(Content, HasItsRatioInEveryBox) {
  Rig rig(flat(kSize, glm::vec3(0)));
  Dice dice(2);
  for (unsigned round = 0; round < 32; ++round) {
    const glm::vec4 ink = round % 2 == 0 ? kWhite : kBlack;
    rig.show(round % 3 == 0 ? flat(kSize, glm::vec3(ink) * 255.0F) : detailed(kSize, round));
    rig.frame.backdrop.still = round >= 16;
    Card card = labelled(kPresets[round / 2 % 4], ink);
    for (Box& box : card.content) box = dice.whole(0, 2) == 0 ? Box{} : dice.box(kSize, 40).roundedOut();
    const Image image = rig.draw({card});
    for (const Box& box : card.content)
      EXPECT_GE(worstRatio(image, ink, intersection(box, kCard.grown(-7))), 4.5) << "round " << round;
  }
}

TEST(Content, LeavesFarGlassAsItWouldBeWithNoLimit) {
  Rig rig(detailed(kSize, 3));
  for (const Material& material : kPresets) {
    for (const glm::vec4 ink : {kWhite, kBlack}) {
      Card card = labelled(material, ink);
      const Image limited = rig.draw({card});
      card.material.contrast = 1;
      const Image free = rig.draw({card});
      EXPECT_LE(difference(limited, free, {{kWord.max.x + 190, 0}, kCard.max}).largest, 1);
      EXPECT_GT(difference(limited, free, kWord).mean, 10);
    }
  }
}

TEST(Content, FadesOutWithNoStepOrCrease) {
  for (const glm::vec4 ink : {kWhite, kBlack}) {
    Rig rig(flat(kSize, glm::vec3(ink) * 255.0F));
    Card card = labelled({.contrast = 4.5F}, ink);
    card.content[1] = {{300, 50}, {320, 70}};
    const Image image = rig.draw({card});
    for (int x = 8; x < kSize.x - 8; ++x) {
      const float left = image.at(x, 60).g - image.at(x - 8, 60).g;
      const float right = image.at(x + 8, 60).g - image.at(x, 60).g;
      EXPECT_LE(std::abs(left), 8 * 1.7) << x;
      EXPECT_LE(std::abs(right - left), 6) << x;
    }
  }
}

TEST(Content, KeepsTheRatioAndTheHueOfEveryColour) {
  const Image cube = colorCube();
  Rig rig(cube);
  for (const glm::vec4 ink : {kWhite, kBlack}) {
    for (const float ratio : {3.0F, 4.5F, 7.0F}) {
      Card card = rig.cover({.blur = 0, .contrast = ratio});
      card.ink = ink;
      const Image image = rig.draw({card});
      EXPECT_GE(worstRatio(image, ink, boxOfSize(cube.size)), ratio);
      double turn = 0;
      for (std::size_t i = 0; i < cube.pixels.size(); ++i) {
        const glm::dvec2 before = opponentsOf(cube.pixels[i] / 255.0F);
        const glm::dvec2 after = opponentsOf(image.pixels[i] / 255.0F);
        // So near grey, one level of rounding turns the hue by degrees.
        if (glm::length(after) < 0.025) continue;
        turn =
            std::max(turn, std::acos(std::min(glm::dot(glm::normalize(before), glm::normalize(after)), 1.0)));
        ASSERT_LE(glm::length(after), glm::length(before) + 0.005) << "added chroma at " << i;
      }
      EXPECT_LE(glm::degrees(turn), 10) << ink.r << " at " << ratio;
    }
  }
}

TEST(Content, KeepsLightAndShadeUpToWhiteAndDownToBlack) {
  Rig rig(Image::paint({256, 8}, [](int x, int) { return grey(static_cast<float>(x)); }));
  for (const glm::vec4 ink : {kWhite, kBlack}) {
    Card card = rig.cover({.blur = 0, .contrast = 4.5F});
    card.ink = ink;
    const Image image = rig.draw({card});
    for (int x = 0; x + 40 < 256; ++x) EXPECT_GE(image.at(x + 40, 4).g - image.at(x, 4).g, 8) << x;
  }
}

TEST(Content, DoesNotPumpWithWhatPassesNearbyOrCameBefore) {
  const Image sky = flat(kSize, {140, 200, 255});
  Rig rig(sky);
  const Card card = labelled(presets::kClear, kWhite);
  const Image first = rig.draw({card});
  rig.show(Image::paint(kSize, [&sky](int x, int y) { return x > 86 ? grey(0) : sky.at(x, y); }));
  EXPECT_EQ(difference(rig.draw({card}), first, kWord).largest, 0);
  rig.show(sky);
  EXPECT_EQ(difference(rig.draw({card}), first).largest, 0);
}

TEST(Content, TakesItsShadeAlongWhenTheCardMovesOrTurns) {
  Rig rig(flat(kSize, glm::vec3(255)));
  Card card = labelled({.contrast = 4.5F}, kWhite);
  const Image upright = rig.draw({card});
  card.transform = {{-1, 0, 0}, {0, -1, 0}, {kCard.max, 1}};
  const Image turned = rig.draw({card});
  for (int x = 0; x < kSize.x; ++x) EXPECT_NEAR(turned.at(kSize.x - 1 - x, 59).g, upright.at(x, 60).g, 1);
}

TEST(Content, IsWhereACardIsMeasuredEvenIfItsGlassIsNotShown) {
  const Image edge = stepEdge(kSize, 100);
  Rig rig(edge);
  Card card = labelled({.blur = 2}, kWhite);
  card.measured = true;
  card.opacity = 0;
  EXPECT_EQ(difference(rig.draw({card}), edge).largest, 0);
  PendingMeasurements pending;
  rig.stage.measure(pending);
  EXPECT_EQ(pending.take().at(0).behind, 0);
}

TEST(Content, IsReadAtItsWorstPixel) {
  // One bright pixel under the word, and a brighter one beside it.
  Rig rig(Image::paint(kSize, [](int x, int y) {
    return grey(y != 53 ? 0 : x == 33 ? 150 : x == 90 ? 255 : 0);
  }));
  const std::array cards{labelled({.blur = 0, .grain = 0.5F, .highlight = 1}, kWhite)};
  for (const Rows rows : {Rows::bottomFirst, Rows::topFirst}) {
    rig.frame.output.rows = rows;
    const Image image = rig.draw(cards);
    page::ContrastReading reading;
    ASSERT_TRUE(reading.start(rig.frame, 0, {}));
    EXPECT_NEAR(reading.take(), worstRatio(image, kWhite, kWord), 1e-3);
  }
}

TEST(Content, ThatFillsItsCardIsReadWithoutTheRimOrTheCorners) {
  Rig rig(flat(kSize, glm::vec3(255)));
  const std::array cards{Card::at({{10, 10}, {200, 110}}, 40, presets::kFrosted)};
  rig.draw(cards);
  page::ContrastReading reading;
  ASSERT_TRUE(reading.start(rig.frame, 0, {}));
  EXPECT_NEAR(reading.take(), 4.6, 0.1);
}

TEST(Presets, BendABarByAShareOfItsHeight) {
  Rig rig(coordinates({200, 120}));
  for (Material material : {presets::kLiquid, presets::kClear}) {
    material = {.blur = 0,
                .bevel = material.bevel,
                .refraction = material.refraction,
                .bevelLimit = material.bevelLimit,
                .refractionLimit = material.refractionLimit};
    const Image image = rig.draw({Card::at({{10, 40}, {190, 88}}, 24, material)});
    EXPECT_NEAR(image.at(100, 40).g - 40, 10, 3);
    for (int y = 52; y < 76; ++y) EXPECT_EQ(image.at(100, y).g, y);
  }
}

}  // namespace
}  // namespace frostpane::testing
