#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{240, 160};
constexpr Box kCard{{40, 30}, {200, 130}};
constexpr Material kWhite{.blur = 0, .tint = {1, 1, 1, 1}};

bool insideShape(const Card& card, glm::vec2 local) {
  const std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const glm::vec2 inward = (local - corners[i] * card.size) * (1.0F - 2.0F * corners[i]);
    const glm::vec2 radius = card.radii[i];
    if (inward.x < 0 || inward.y < 0) return false;
    if (inward.x < radius.x && inward.y < radius.y && glm::length(1.0F - inward / radius) > 1) return false;
  }
  return true;
}

Image supersampled(const Card& card) {
  return Image::paint(kSize, [&](int x, int y) {
    float covered = 0;
    for (int i = 0; i < 64; ++i) {
      const glm::vec2 sample = glm::vec2(x, y) + (glm::vec2(i % 8, i / 8) + 0.5F) / 8.0F;
      covered += insideShape(card, sample - glm::vec2(card.transform[2])) ? 1 : 0;
    }
    return grey(covered * 255 / 64);
  });
}

TEST(Shape, FollowsAnyRadiiWithSmoothEdges) {
  Rig rig(flat(kSize, glm::vec3(0)));
  using Radii = std::array<glm::vec2, 4>;
  for (const Radii& radii :
       {Radii{}, Radii{{{50, 50}, {50, 50}, {50, 50}, {50, 50}}}, Radii{{{4, 4}, {30, 30}, {0, 0}, {60, 60}}},
        Radii{{{80, 50}, {80, 50}, {80, 50}, {80, 50}}}, Radii{{{150, 90}, {0, 0}, {150, 90}, {0, 0}}},
        Radii{{{70, 12}, {10, 60}, {40, 40}, {5, 80}}}}) {
    for (const float bevel : {0.0F, 25.0F}) {
      Card card = Card::at({kCard.min + 0.25F, kCard.max + 0.25F}, 0, kWhite);
      card.radii = radii;
      card.material.bevel = card.material.refraction = bevel;
      const Difference error = difference(rig.draw({card}), supersampled(card));
      EXPECT_LE(error.largest, 50) << radii[0].x << " bevel " << bevel;
      EXPECT_LE(error.mean, 0.1);
    }
  }
}

TEST(Shape, AHugeRadiusMakesAPillAndNoSizeMakesNothing) {
  const Image black = flat(kSize, glm::vec3(0));
  Rig rig(black);
  EXPECT_LE(
      difference(rig.draw({Card::at(kCard, 9999, kWhite)}), rig.draw({Card::at(kCard, 50, kWhite)})).largest,
      1);
  EXPECT_EQ(difference(rig.draw({Card::at({kCard.min, kCard.min}, 16, presets::kFrosted)}), black).largest,
            0);
}

TEST(Shape, IsClippedAndFaded) {
  Rig rig(flat(kSize, glm::vec3(0)));
  Card card = rig.cover(kWhite);
  card.clip = kCard;
  card.clipRadius = 20;
  EXPECT_LE(difference(rig.draw({card}), supersampled(Card::at(kCard, 20))).largest, 24);
  card.opacity = 0.4F;
  EXPECT_NEAR(rig.draw({card}).at(100, 80).r, 102, 1);
}

TEST(Material, SaturatesAsCssDoesAndThenTints) {
  const glm::vec3 color{180, 120, 90};
  Rig rig(flat(kSize, color));
  const float luma = glm::dot(color, {0.213F, 0.715F, 0.072F});
  const glm::vec3 expected = glm::mix(luma + (color - luma) * 1.8F, {0, 51, 255}, 0.3F);
  const Image image = rig.draw({rig.cover({.tint = {0, 0.2F, 1, 0.3F}, .saturation = 1.8F})});
  EXPECT_LE(difference(image, flat(kSize, expected)).largest, 1);
}

TEST(Material, GrainMovesWithItsCardAndKeepsTheMean) {
  const Image even = flat(kSize, glm::vec3(128));
  Rig rig(even);
  const Image here = rig.draw({Card::at(kCard, 0, {.grain = 1})});
  const Image there = rig.draw({Card::at({kCard.min + 7.0F, kCard.max + 7.0F}, 0, {.grain = 1})});
  EXPECT_EQ(
      difference(here, Image::paint(kSize, [&](int x, int y) { return there.at(x + 7, y + 7); })).largest, 0);
  // Uniform over 16% of the range.
  EXPECT_NEAR(difference(here, even, kCard).mean, 0.16 * 255 / 4, 0.3);
  EXPECT_NEAR(here.blurred(12).at(120, 80).r, 128, 1);
}

double sag(double depth, double bevel) {
  const double curve = std::max(1 - depth / bevel, 0.0);
  return (1 - std::sqrt(1 - 0.84 * curve * curve)) / 0.6;
}

TEST(Material, TheRimLooksInwardAndTheMiddleIsFlat) {
  Rig rig(coordinates(kSize));
  const Image image = rig.draw({Card::at(kCard, 16, {.blur = 0, .bevel = 20, .refraction = 40})});
  for (int depth = 0; depth < 30; ++depth) {
    const double shift = 40 * sag(depth + 0.5, 20);
    EXPECT_NEAR(image.at(40 + depth, 80).r, 40 + depth + shift, 1.1);
    EXPECT_NEAR(image.at(40 + depth, 80).g, 80, 1);
    EXPECT_NEAR(image.at(120, 129 - depth).g, 129 - depth - shift, 1.1);
  }
}

TEST(Material, DispersionBendsBlueMost) {
  Rig rig(Image::paint(kSize, [](int x, int) { return grey(static_cast<float>(x)); }));
  const glm::vec4 pixel =
      rig.draw({Card::at(kCard, 0, {.blur = 0, .bevel = 20, .refraction = 60, .dispersion = 1})}).at(41, 80);
  const double shift = 60 * sag(1.5, 20);
  EXPECT_NEAR(pixel.r, 41 + 0.7 * shift, 1.1);
  EXPECT_NEAR(pixel.g, 41 + 0.85 * shift, 1.1);
  EXPECT_NEAR(pixel.b, 41 + shift, 1.1);
}

TEST(Material, TheHighlightIsAThinLineThatIsBrightestTowardsTheLight) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const Image image = rig.draw({Card::at(kCard, 30, {.highlight = 1})});
  const auto line = [](double facing) {
    return 255 * 0.65 * (0.25 + facing * facing * (facing > 0 ? 0.75 : 0.55));
  };
  EXPECT_NEAR(image.at(120, 30).r, line(0.8), 1.5);
  EXPECT_NEAR(image.at(120, 31).r, 0.2 * line(0.8), 1.5);
  EXPECT_NEAR(image.at(120, 129).r, line(-0.8), 1.5);
  EXPECT_NEAR(image.at(40, 80).r, line(0.6), 1.5);
  EXPECT_EQ(image.at(120, 33).r, 0);
}

TEST(Material, TheShadowFallsOutsideAndBelow) {
  Rig rig(flat(kSize, glm::vec3(255)));
  const Image image = rig.draw({Card::at(kCard, 16, {.shadow = 1})});
  const float spread = 0.18F * 100;
  for (int gap = 0; gap < 29; ++gap) {
    const float falloff =
        1 - glm::smoothstep(-spread, spread, static_cast<float>(gap) + 0.5F - 0.4F * spread);
    EXPECT_NEAR(image.at(120, 130 + gap).r, 255 * (1 - 0.5 * falloff * (0.25 + 0.75 * falloff)), 1.5);
  }
  EXPECT_GT(image.at(120, 28).r, image.at(120, 131).r + 40);
  EXPECT_EQ(image.at(120, 128).r, 255);
}

TEST(Material, AnUpperCardFrostsTheLowerCardAndItsShadow) {
  Rig rig(detailed(kSize, 1));
  const Card lower = Card::at({{20, 20}, {130, 90}}, 16, presets::kFrosted);
  const Image below = rig.draw({lower});
  const Box upper{{80, 50}, {220, 150}};
  EXPECT_GT(difference(rig.draw({lower, Card::at(upper, 0, {.blur = 5})}), below.blurred(5), upper).psnr, 50);
}

TEST(Material, StainedGlassShiftsByItsNormalMapAndMultipliesByItsImage) {
  Rig rig(coordinates(kSize));
  const gl::Target normals = flat({2, 2}, {255, 192, 255}).upload();
  const gl::Target tint = flat({2, 2}, {255, 255, 51}).upload();
  const Material stained{.blur = 0,
                         .bump = 10,
                         .stain = 1,
                         .bumpTexture = normals.texture.name(),
                         .stainTexture = tint.texture.name()};
  const glm::vec4 pixel = rig.draw({Card::at(kCard, 0, stained)}).at(120, 80);
  EXPECT_NEAR(pixel.r, 130, 1);
  EXPECT_NEAR(pixel.g, 75, 1);
  EXPECT_NEAR(pixel.b, 128 * 0.2, 1);
}

TEST(Material, TheBuiltInTexturesShiftWithinTheAmountAndOnlyDarken) {
  const Image backdrop = coordinates(kSize);
  Rig rig(backdrop);
  const Difference shift =
      difference(rig.draw({Card::at(kCard, 0, {.blur = 0, .bump = 10})}), backdrop, kCard);
  EXPECT_LE(shift.largest, 11);
  EXPECT_GT(shift.mean, 0.8);
  const Image stained = rig.draw({Card::at(kCard, 0, {.blur = 0, .stain = 1})});
  EXPECT_GT(difference(stained, backdrop, kCard).mean, 5);
  for (const glm::vec4& pixel : stained.pixels) ASSERT_LE(pixel.b, 129);
}

}  // namespace
}  // namespace frostpane::testing
