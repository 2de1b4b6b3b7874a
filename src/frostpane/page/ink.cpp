#include "frostpane/page/ink.hpp"

#include <algorithm>

namespace frostpane::page {
namespace {

// Luminances around 0.18, where light and dark ink read equally well.
constexpr float kFirstThreshold = 0.19F;
constexpr float kTurnsLight = 0.25F;
constexpr float kTurnsDark = 0.14F;

float contrastRatio(float a, float b) { return (std::max(a, b) + 0.05F) / (std::min(a, b) + 0.05F); }

glm::vec3 over(glm::vec4 top, glm::vec3 under, ColorSpace space) {
  return glm::mix(under, fromSrgb(glm::vec3(top), space), top.a);
}

glm::vec3 greyOf(float luminance) { return glm::vec3(encode(luminance)); }

}  // namespace

bool readableOnBothSides(glm::vec4 ink, float ratio) {
  const float own = luminance(ink);
  return ratio > 1 && std::min(contrastRatio(own, 0), contrastRatio(own, 1)) >= ratio;
}

Tone toneBehind(const CardColors& card, const Measurement& measured, ColorSpace space) {
  const glm::vec3 seen = over(card.background, over(card.tint, greyOf(measured.behind), space), space);
  float threshold = kFirstThreshold;
  if (card.tone != Tone::unknown) threshold = card.tone == Tone::light ? kTurnsDark : kTurnsLight;
  return luminance(seen, space) > threshold ? Tone::light : Tone::dark;
}

GlassExtremes::GlassExtremes(glm::vec4 background, ColorSpace space)
    : background_(background), space_(space) {
  for (int level = 0; level < 256; ++level) {
    const glm::vec3 color = shown(glm::ivec3(level));
    shares_[static_cast<std::size_t>(level)] =
        luminanceWeights(space) * glm::vec3(decode(color.r), decode(color.g), decode(color.b));
  }
}

glm::vec3 GlassExtremes::shown(glm::ivec3 levels) const {
  return glm::mix(glm::vec3(levels) / 255.0F, glm::vec3(background_), background_.a);
}

GlassExtremes::Extreme GlassExtremes::on(glm::ivec4 pixel, bool white) const {
  const glm::ivec3 levels = glm::min(glm::ivec3(pixel) + (white ? 255 - pixel.a : 0), 255);
  const auto share = [&](int channel) { return shares_[static_cast<std::size_t>(levels[channel])][channel]; };
  return {levels, share(0) + share(1) + share(2)};
}

bool GlassExtremes::widenedBy(glm::ivec4 pixel) const {
  return on(pixel, false).luminance < darkest_.luminance || on(pixel, true).luminance > lightest_.luminance;
}

void GlassExtremes::add(glm::ivec4 pixel) {
  if (const Extreme dark = on(pixel, false); dark.luminance < darkest_.luminance) darkest_ = dark;
  if (const Extreme light = on(pixel, true); light.luminance > lightest_.luminance) lightest_ = light;
}

float GlassExtremes::lowestRatio(glm::vec4 ink) const {
  const float own = luminance(ink, space_);
  const bool inkIsLighter = own > lightest_.luminance;
  if (darkest_.luminance > lightest_.luminance || (!inkIsLighter && own >= darkest_.luminance)) return 1.0F;
  // A browser's blending rounds, by up to a level.
  const float rounding = background_.a > 0 || ink.a < 1 ? 1.0F / 255 : 0.0F;
  const auto ratioOn = [&](const Extreme& extreme) {
    const glm::vec3 glass =
        glm::clamp(shown(extreme.levels) + (inkIsLighter ? rounding : -rounding), 0.0F, 1.0F);
    return contrastRatio(luminance(glm::mix(glass, glm::vec3(ink), ink.a), space_), luminance(glass, space_));
  };
  return std::min(ratioOn(darkest_), ratioOn(lightest_));
}

}  // namespace frostpane::page
