// Merging, corner shapes, the magnifier and the light, against computed answers.
#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{240, 160};
constexpr float kMerge = 24;
constexpr Material kWhite{.blur = 0, .tint = {1, 1, 1, 1}, .merge = kMerge};
constexpr Material kLens{
    .blur = 0, .bevel = 16, .refraction = 20, .highlight = 1, .shadow = 1, .merge = kMerge};

Card drop(glm::vec2 centre, float radius, const Material& material = kWhite) {
  return Card::at({centre - radius, centre + radius}, radius, material);
}

Material unmerged(Material material) {
  material.merge = 0;
  return material;
}

/// The outward normal and the signed distance of a card with equal round corners, which may be turned.
glm::vec3 outlineOf(const Card& card, glm::vec2 point) {
  const glm::vec2 local = glm::vec2(glm::inverse(card.transform) * glm::vec3(point, 1)) - card.size / 2.0F;
  const float radius = card.radii[0].x;
  const glm::vec2 past = glm::abs(local) - card.size / 2.0F + radius;
  const glm::vec2 away = glm::sign(local) * glm::max(past, 1e-6F);
  return {glm::mat2(card.transform) * glm::normalize(away), glm::length(away) - radius};
}

/// Whether any weights make the field of shaders/body_shape.glsl negative. Three cards are enough in a plane.
bool insideBody(std::span<const Card> cards, glm::vec2 point) {
  constexpr int kSteps = 16;
  std::vector<glm::vec3> near;
  for (const Card& card : cards) {
    const glm::vec3 shape = outlineOf(card, point);
    if (shape.z < 0) return true;
    if (shape.z < 2 * kMerge) near.push_back(shape);
  }
  std::ranges::sort(near, {}, &glm::vec3::z);
  if (near.size() < 2 || near[0].z > kMerge / 2) return false;
  near.resize(3, near[1]);
  for (int a = 0; a <= kSteps; ++a) {
    for (int b = 0; a + b <= kSteps; ++b) {
      const glm::vec3 mean =
          glm::mat3(near[0], near[1], near[2]) * glm::vec3(a, b, kSteps - a - b) / float{kSteps};
      if (mean.z < kMerge / 2 * (1 - mean.x * mean.x - mean.y * mean.y)) return true;
    }
  }
  return false;
}

/// How many pixels are on the wrong side of an outline, and more than a pixel from it.
int strays(const Image& image, const std::function<bool(glm::vec2)>& inside) {
  int count = 0;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const auto agrees = [&](glm::vec2 by) {
        return inside(glm::vec2(x, y) + 0.5F + by) == (image.at(x, y).r > 127);
      };
      count +=
          agrees({0, 0}) || agrees({1, 0}) || agrees({-1, 0}) || agrees({0, 1}) || agrees({0, -1}) ? 0 : 1;
    }
  }
  return count;
}

/// The largest difference between neighbouring pixels within a box.
double roughness(const Image& image, const Box& box) {
  const auto shifted = [&image](int right, int down) {
    return Image::paint(image.size, [&](int x, int y) { return image.at(x + right, y + down); });
  };
  return std::max(difference(image, shifted(1, 0), box).largest,
                  difference(image, shifted(0, 1), box).largest);
}

TEST(Merge, BridgesFollowTheDistanceField) {
  Rig rig(flat(kSize, glm::vec3(0)));
  Card turned = Card::at({{0, 0}, {80, 60}}, 20, kWhite);
  turned.transform = {{0.8F, 0.6F, 0}, {-0.6F, 0.8F, 0}, {150, 20, 1}};
  for (const std::vector<Card>& cards :
       std::vector<std::vector<Card>>{{drop({60, 80}, 40), drop({160, 70}, 30)},
                                      {drop({60, 80}, 40), drop({150, 80}, 30)},
                                      {drop({90, 80}, 40), drop({140, 100}, 30)},
                                      {Card::at({{10, 20}, {230, 70}}, 25, kWhite), drop({100, 115}, 30)},
                                      {drop({80, 45}, 34), drop({160, 45}, 34), drop({120, 115}, 34)},
                                      {drop({75, 75}, 40), turned}}) {
    EXPECT_EQ(strays(rig.draw(cards), [&cards](glm::vec2 point) { return insideBody(cards, point); }), 0)
        << cards.back().transform[2].x;
  }
}

TEST(Merge, SixtyFourCardsAreOneBodyInThreeDraws) {
  constexpr glm::ivec2 kWindow{420, 420};
  Rig rig(flat(kWindow, glm::vec3(0)));
  Material material = kWhite;
  material.shadow = 1;
  std::vector<Card> cards;
  cards.reserve(64);
  for (int i = 0; i < 64; ++i) cards.push_back(drop(glm::vec2(i % 8, i / 8) * 52.0F + 28.0F, 20, material));
  const Image image = rig.draw(cards);
  EXPECT_LE(rig.counters().drawCalls, 4) << "the backdrop, then shadows, interiors and rims";
  for (int i = 0; i < 56; ++i) {
    EXPECT_EQ(image.at(54 + i % 7 * 52, 28 + i / 7 * 52).r, 255);
    EXPECT_EQ(image.at(28 + i / 7 * 52, 54 + i % 7 * 52).r, 255);
    EXPECT_EQ(image.at(54 + i % 7 * 52, 54 + i / 8 * 52).r, 0);
  }
}

TEST(Merge, CardsJoinAtTheLesserDistanceAndOnlyInTheirGroup) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const auto joined = [&rig](float gap, float merge, std::uint32_t group) {
    Card right = drop({160.5F + gap / 2, 80.5F}, 40);
    right.material.merge = merge;
    right.group = group;
    return rig.draw({drop({80.5F - gap / 2, 80.5F}, 40), right}).at(120, 80).r > 127;
  };
  EXPECT_TRUE(joined(23.5F, kMerge, 0));
  EXPECT_FALSE(joined(24.5F, kMerge, 0));
  EXPECT_TRUE(joined(9.5F, 10, 0));
  EXPECT_FALSE(joined(10.5F, 10, 0));
  EXPECT_FALSE(joined(24.5F, 100, 0));
  EXPECT_FALSE(joined(4, 0, 0));
  EXPECT_FALSE(joined(4, kMerge, 1));
}

TEST(Merge, CardsInARowHaveTheLensRimAndShadowOfOneCard) {
  Rig rig(coordinates(kSize));
  const Image one = rig.draw({Card::at({{20, 30}, {220, 120}}, 24, unmerged(kLens))});
  // Overlapped so far that the corners between them are hidden.
  const Image two =
      rig.draw({Card::at({{20, 30}, {160, 120}}, 24, kLens), Card::at({{80, 30}, {220, 120}}, 24, kLens)});
  EXPECT_LE(difference(one, two).mean, 0.1);
  // Across a gap, the middle is flat glass with no seam.
  const Image apart =
      rig.draw({Card::at({{20, 30}, {114, 120}}, 24, kLens), Card::at({{126, 30}, {220, 120}}, 24, kLens)});
  EXPECT_LE(difference(one, apart, {{20, 56}, {220, 94}}).largest, 2);
}

TEST(Merge, SquareCornersDoNotBulge) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const Image image =
      rig.draw({Card::at({{20, 30}, {115, 120}}, 0, kWhite), Card::at({{125, 30}, {220, 120}}, 0, kWhite)});
  EXPECT_LE(difference(image, rig.draw({Card::at({{20, 30}, {220, 120}}, 0, unmerged(kWhite))})).largest, 1);
}

TEST(Merge, ACardOutOfReachLooksAsItDoesUnmerged) {
  Rig rig(coordinates(kSize));
  Card card = Card::at({{40.3F, 30}, {200, 120.6F}}, 12, kLens);
  card.opacity = 0.8F;
  const Image merging = rig.draw({card});
  card.material.merge = 0;
  const Difference error = difference(merging, rig.draw({card}));
  EXPECT_LE(error.largest, 14);
  EXPECT_LE(error.mean, 0.1);
}

TEST(Merge, NothingPopsAsACardIsDraggedOrTheDistanceGrows) {
  Rig rig(flat(kSize, glm::vec3(128)));
  Material blue = kLens;
  blue.tint = {0, 0, 1, 0.5F};
  const auto largestStep = [&rig](int steps, const std::function<std::vector<Card>(float)>& cardsAt) {
    double largest = 0;
    Image last = rig.draw(cardsAt(0));
    for (int step = 1; step <= steps; ++step) {
      const Image image = rig.draw(cardsAt(static_cast<float>(step)));
      largest = std::max(largest, difference(image, std::exchange(last, image)).mean);
    }
    return largest;
  };
  const auto dragged = [&blue](float step) {
    return std::vector{drop({45, 80}, 36, kLens), drop({190 - step, 80}, 36, blue)};
  };
  const double farApart = largestStep(2, dragged);
  EXPECT_LE(largestStep(100, dragged), 1.5 * farApart);
  EXPECT_LE(largestStep(30,
                        [&blue](float step) {
                          std::vector cards{drop({70, 80}, 36, kLens), drop({162, 80}, 36, blue)};
                          for (Card& card : cards) card.material.merge = step;
                          return cards;
                        }),
            farApart);
}

TEST(Merge, StraightEdgesZipUpFromTheMiddle) {
  Rig rig(flat(kSize, glm::vec3(0)));
  int lastWidth = 0;
  for (int gap = 32; gap >= 22; --gap) {
    const float half = static_cast<float>(gap) / 2;
    const Image image = rig.draw({Card::at({{20, 10}, {220, 80.5F - half}}, 16, kWhite),
                                  Card::at({{20, 80.5F + half}, {220, 150}}, 16, kWhite)});
    int width = 0;
    for (int x = 0; x < kSize.x; ++x) width += image.at(x, 80).r > 127 ? 1 : 0;
    EXPECT_EQ(width > 0, gap <= 28) << gap;
    EXPECT_LE(width - std::exchange(lastWidth, width), 70) << gap;
  }
  EXPECT_GE(lastWidth, 168);
}

TEST(Merge, TintsBlendAndMembersDoNotFrostEachOther) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const Image image = rig.draw({drop({80, 80}, 60, {.blur = 4, .tint = {1, 0, 0, 0.5F}, .merge = kMerge}),
                                drop({161, 80}, 60, {.blur = 4, .tint = {0, 0, 1, 0.5F}, .merge = kMerge})});
  EXPECT_EQ(rig.counters().grabs, 1);
  EXPECT_NEAR(image.at(40, 80).r, 128, 1);
  EXPECT_NEAR(image.at(200, 80).b, 128, 1);
  EXPECT_NEAR(image.at(120, 80).r, 64, 1);
  for (int x = 24; x < 216; ++x) EXPECT_NEAR(image.at(x, 80).r + image.at(x, 80).b, 128, 2);
  EXPECT_LE(roughness(image, {{40, 60}, {200, 100}}), 5);
}

TEST(Merge, EachMemberKeepsItsBlurAndItsContrast) {
  Rig rig(detailed(kSize, 1));
  Card left = Card::at({{10, 20}, {125, 140}}, 16, {.blur = 0, .grain = 1, .contrast = 7, .merge = kMerge});
  Card right =
      Card::at({{115, 20}, {230, 140}}, 16, {.blur = 2, .blurEnd = 8, .contrast = 4.5F, .merge = kMerge});
  left.content[0] = {{60, 30}, {104, 90}};
  right.content[0] = {{12, 30}, {60, 90}};
  right.ink = {0, 0, 0, 1};
  const Image image = rig.draw({left, right});
  const auto luminanceAt = [&image](int x, int y) {
    return luminance(glm::vec3(image.at(x, y)) / 255.0F, ColorSpace::srgb) + 0.05F;
  };
  for (int y = 50; y < 110; ++y) {
    for (int x = 70; x < 114; ++x) ASSERT_GE(1.05F / luminanceAt(x, y), 7) << x << ", " << y;
    for (int x = 127; x < 175; ++x) ASSERT_GE(luminanceAt(x, y) / 0.05F, 4.5F) << x << ", " << y;
  }
  right.material.merge = 0;
  EXPECT_LE(difference(image, rig.draw({right}), {{180, 24}, {214, 136}}).largest, 3);
}

TEST(Merge, CardsThatLookAlikeKeepTheirContrastUpToTheirEdgesAtAnyScale) {
  Rig rig(flat(kSize, glm::vec3(255)));
  for (const float scale : {1.0F, 0.1F}) {
    std::vector<Card> cards;
    for (const float left : {21.0F, 123.0F}) {
      Card& card = cards.emplace_back(Card::at(boxOfSize(glm::vec2(100, 110) / scale), 0,
                                               {.blur = 0, .contrast = 4.5F, .merge = 3 / scale}));
      card.transform = {{scale, 0, 0}, {0, scale, 0}, {left, 21, 1}};
      card.content[0] = boxOfSize(glm::vec2(30, 14) / scale);
    }
    const Image image = rig.draw(cards);
    for (const int left : {21, 123}) {
      for (int i = 0; i < 30 * 14; ++i) {
        const glm::vec3 pixel = image.at(left + i % 30, 21 + i / 30);
        ASSERT_GE(1.05F / (luminance(pixel / 255.0F, ColorSpace::srgb) + 0.05F), 4.5F) << scale << ", " << i;
      }
    }
    EXPECT_GT(image.at(210, 120).r, 220) << "far from the content";
  }
}

TEST(Merge, ABodyLiesAboveWhatAnyMemberCoversAndBelowWhatCoversOne) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const Image image =
      rig.draw({drop({70, 80}, 40), Card::at({{20, 70}, {60, 90}}, 0, {.blur = 0, .tint = {1, 0, 0, 1}}),
                Card::at({{170, 70}, {230, 90}}, 0, {.blur = 0, .tint = {0, 1, 0, 1}}), drop({160, 80}, 40)});
  EXPECT_EQ(image.at(50, 80), glm::vec4(255, 0, 0, 255));
  EXPECT_EQ(image.at(115, 80), grey(255));
  EXPECT_EQ(image.at(180, 80), grey(255));
}

TEST(Merge, APileLargerThanATileHoldsIsStillDrawn) {
  Rig rig(flat({64, 64}, glm::vec3(0)));
  const Image image = rig.draw(std::vector(200, drop({32, 32}, 20)));
  EXPECT_EQ(strays(image, [](glm::vec2 point) { return glm::distance(point, {32, 32}) < 20; }), 0);
}

Card superellipse(float shape, const Material& material) {
  Card card = Card::at({{40, 20}, {200, 140}}, 50, material);
  card.cornerShapes.fill(shape);
  return card;
}

bool insideSuperellipse(const Card& card, glm::vec2 point) {
  const glm::vec2 fromCentre = point - glm::vec2(120, 80);
  const std::size_t corner = fromCentre.y < 0 ? (fromCentre.x < 0 ? 0 : 1) : (fromCentre.x < 0 ? 3 : 2);
  const glm::vec2 along =
      glm::max((glm::abs(fromCentre) - card.size / 2.0F) / card.radii[corner] + 1.0F, 0.0F);
  const double exponent = std::exp2(std::min(card.cornerShapes[corner], 10.0F));
  return std::pow(along.x, exponent) + std::pow(along.y, exponent) <= 1;
}

TEST(CornerShape, FollowsAnyConvexSuperellipse) {
  Rig rig(flat(kSize, glm::vec3(0)));
  for (const Material& material : {unmerged(kWhite), kWhite}) {
    Card mixed = superellipse(1, material);
    mixed.cornerShapes = {0, 0.5F, 3, INFINITY};
    mixed.radii[2] = {70, 40};
    for (const Card& card : {superellipse(2, material), superellipse(0, material), mixed}) {
      EXPECT_EQ(
          strays(rig.draw({card}), [&card](glm::vec2 point) { return insideSuperellipse(card, point); }), 0)
          << card.cornerShapes[1];
    }
  }
}

TEST(CornerShape, ASquircleHasAnEvenRim) {
  Rig rig(flat(kSize, glm::vec3(0)));
  Card card = superellipse(2, {.blur = 0, .highlight = 1});
  // With the light along each normal in turn, the light in a cut across the line is the line's width.
  for (const float degrees : {0.0F, 10.0F, 25.0F, 45.0F}) {
    card.material.lightAngle = degrees;
    const Image image = rig.draw({card});
    const glm::vec2 normal{std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
    glm::vec2 along = glm::sign(normal) * glm::vec2(std::cbrt(normal.x), std::cbrt(-normal.y));
    along /= std::sqrt(glm::length(along * along));
    const glm::vec2 onRim = glm::vec2(150, 70) + 50.0F * along;
    float light = 0;
    for (int i = 0; i < 1600; ++i) {
      const glm::vec2 step = glm::vec2(i % 80, i / 80) * glm::vec2(0.1F, 0.2F) - glm::vec2(4.95F, 1.9F);
      const glm::ivec2 at = onRim + normal * step.x + glm::vec2(-normal.y, normal.x) * step.y;
      light += image.at(at.x, at.y).r / 200;
    }
    EXPECT_NEAR(light / (0.65F * 255), 1.3F, 0.15F) << degrees;
  }
}

TEST(CornerShape, TheLensHasNoCrease) {
  Rig rig(coordinates(kSize));
  for (const float shape : {0.0F, 0.5F, 2.0F, 5.0F}) {
    const Card card = superellipse(shape, {.blur = 0, .bevel = 24, .refraction = 30});
    const Image image = rig.draw({card});
    float bend = 0;
    for (int y = 22; y < 80; ++y) {
      for (int x = 42; x < 120; ++x) {
        if (!insideSuperellipse(card, glm::vec2(x, y) - 6.0F)) continue;
        const glm::vec4 curvature =
            glm::abs(image.at(x - 1, y + 1) + image.at(x + 1, y - 1) - 2.0F * image.at(x, y));
        bend = std::max({bend, curvature.r, curvature.g});
      }
    }
    EXPECT_LE(bend, 3) << shape;
  }
}

TEST(Magnify, ScalesAboutTheMiddleOfATurnedCardToo) {
  Rig rig(coordinates(kSize));
  Card card = Card::at({{90, 60}, {150, 100}}, 0, {.blur = 0});
  for (const glm::mat3& transform : {card.transform, glm::mat3{{0, 1, 0}, {-1, 0, 0}, {140, 50, 1}}}) {
    for (const float magnify : {0.25F, 0.5F, 2.0F, 4.0F, 99.0F}) {
      card.transform = transform;
      card.material.magnify = magnify;
      const Image expected = Image::paint(kSize, [magnify](int x, int y) {
        const glm::vec2 middle{119.5F, 79.5F};
        return glm::vec4(middle + (glm::vec2(x, y) - middle) / std::min(magnify, 4.0F), 128, 255);
      });
      EXPECT_LE(difference(rig.draw({card}), expected, {{102, 62}, {138, 98}}).largest, 1) << magnify;
    }
  }
}

TEST(Magnify, ReadsTexelsThatAreFinerThanPixels) {
  Rig rig(flat(kSize, glm::vec3(0)));
  const Image stripes = Image::paint(kSize * 4, [](int x, int) { return grey(x % 4 < 2 ? 0 : 255); });
  const gl::Texture texture = gl::Texture::create();
  std::vector<glm::u8vec4> texels(stripes.pixels.begin(), stripes.pixels.end());
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, stripes.size.x, stripes.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               texels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  rig.frame.backdrop.picture.texture = texture.name();
  rig.frame.backdrop.picture.size = stripes.size;
  const Image image = rig.draw({Card::at({{80, 40}, {160, 120}}, 0, {.blur = 0, .magnify = 4})});
  EXPECT_LE(difference(image, stripes, {{80, 40}, {160, 120}}).largest, 1);
  EXPECT_NEAR(image.at(20, 20).r, 128, 1);
}

TEST(Magnify, KeepsTheBlurAsWideOnTheScreen) {
  Rig rig(stepEdge(kSize, 120));
  for (const float blur : {1.0F, 3.0F, 12.0F}) {
    for (const float magnify : {0.75F, 2.0F}) {
      const Image image = rig.draw({rig.cover({.blur = blur, .magnify = magnify})});
      // An enlarged edge is itself as wide as a texel.
      EXPECT_NEAR(spreadOfEdge(image, 80).sigma, std::hypot(blur, magnify > 1 ? 0.7 : 0), 0.1 * blur + 0.1)
          << magnify;
    }
  }
}

TEST(Light, TurnsTheHighlightAndTheShadow) {
  Rig rig(flat({160, 160}, glm::vec3(100)));
  const auto litFrom = [&rig](float degrees, float merge) {
    return rig.draw(
        {Card::at({{40, 40}, {120, 120}}, 20,
                  {.blur = 0, .highlight = 1, .shadow = 1, .merge = merge, .lightAngle = degrees})});
  };
  for (const float merge : {0.0F, kMerge}) {
    const Image top = litFrom(0, merge);
    EXPECT_NEAR(top.at(80, 40).r, 255, 1);
    EXPECT_NEAR(top.at(40, 80).r, 100 + 155 * 0.25, 1);
    EXPECT_LT(top.at(80, 122).r, top.at(80, 37).r - 15);
    const Image turned = Image::paint(top.size, [&top](int x, int y) { return top.at(y, 159 - x); });
    EXPECT_LE(difference(litFrom(90, merge), turned).largest, 2);
    EXPECT_LE(difference(litFrom(-270, merge), turned).largest, 2);
  }
}

}  // namespace
}  // namespace frostpane::testing
