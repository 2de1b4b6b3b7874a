#pragma once

// What a page asks of a card's glass: which ink suits it, and how readable its ink is.

#include "frostpane/color.hpp"
#include "frostpane/glass/card.hpp"
#include "frostpane/glass/probe.hpp"

namespace frostpane::page {

/// The colours of a card that bear on its text, in sRGB with straight alpha.
struct CardColors {
  glm::vec4 tint{0.0F};
  /// Lies between the glass and the text.
  glm::vec4 background{0.0F};
  /// The tone that the card was last given.
  Tone tone = Tone::unknown;
};

/// Such ink takes the side of what is behind it, so its card must be measured.
bool readableOnBothSides(glm::vec4 ink, float ratio);

/// The tone of what lies behind the text. Between two thresholds it stays as it was.
Tone toneBehind(const CardColors& card, const Measurement& measured, ColorSpace space);

/// The darkest and lightest of some pixels of glass, as they show through a background colour.
class GlassExtremes {
 public:
  /// All colours are in `space`.
  GlassExtremes(glm::vec4 background, ColorSpace space);

  /// A pixel is premultiplied, in levels of 0–255. Anything may show through a translucent one.
  [[nodiscard]] bool widenedBy(glm::ivec4 pixel) const;
  void add(glm::ivec4 pixel);
  /// The lowest WCAG ratio of an ink on those pixels, and 1 with none.
  [[nodiscard]] float lowestRatio(glm::vec4 ink) const;

 private:
  struct Extreme {
    glm::ivec3 levels;
    float luminance;
  };
  [[nodiscard]] Extreme on(glm::ivec4 pixel, bool white) const;
  [[nodiscard]] glm::vec3 shown(glm::ivec3 levels) const;

  glm::vec4 background_;
  ColorSpace space_;
  /// What each level of each channel adds to the luminance.
  std::array<glm::vec3, 256> shares_{};
  Extreme darkest_{{}, INFINITY};
  Extreme lightest_{{}, -INFINITY};
};

}  // namespace frostpane::page
