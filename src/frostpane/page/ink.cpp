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

float lowestRatio(const CardColors& card, const Measurement& measured, ColorSpace space) {
  const float own = luminance(card.ink);
  if (own >= measured.darkest && own <= measured.lightest) return 1.0F;
  const auto ratioOn = [&](float glass) {
    return contrastRatio(luminance(over(card.ink, greyOf(glass), space), space), glass);
  };
  return std::min(ratioOn(measured.darkest), ratioOn(measured.lightest));
}

}  // namespace frostpane::page
