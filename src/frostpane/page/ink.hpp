#pragma once

// Turns a card's measurement into what a page asks: which ink suits it, and how readable its ink is.

#include "frostpane/color.hpp"
#include "frostpane/glass/card.hpp"
#include "frostpane/glass/probe.hpp"

namespace frostpane::page {

/// The colours of a card that bear on its text, in sRGB with straight alpha.
struct CardColors {
  glm::vec4 ink{1.0F};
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

/// The lowest WCAG ratio between the ink and the samples of the glass.
float lowestRatio(const CardColors& card, const Measurement& measured, ColorSpace space);

}  // namespace frostpane::page
