#include "frostpane/glass/contrast.hpp"

#include <algorithm>

namespace frostpane {
namespace {

// Translucent ink takes on some of the glass. Coloured glass of this grey's luminance has channels further
// out, which cost the ink more contrast than the grey itself would.
float ratioOnGrey(glm::vec4 ink, float grey, bool glassIsLighter, ColorSpace space) {
  const float underInk = glassIsLighter ? (1 + grey) / 2 : 0.3F * grey;
  const float text = luminance(glm::mix(glm::vec3(underInk), glm::vec3(ink), ink.a), space) + 0.05F;
  const float glass = decode(grey) + 0.05F;
  return glassIsLighter ? glass / text : text / glass;
}

}  // namespace

GreyRange readableGreys(glm::vec4 ink, float ratio, Tone behind, ColorSpace space) {
  if (ratio <= 1 || ink.a <= 0) return {};
  ink = fromSrgb(ink, space);
  const float onWhite = ratioOnGrey(ink, 1.0F, true, space);
  const float onBlack = ratioOnGrey(ink, 0.0F, false, space);
  const bool either = std::min(onWhite, onBlack) >= ratio && behind != Tone::unknown;
  const bool lighter = either ? behind == Tone::light : onWhite > onBlack;

  float good = lighter ? 1.0F : 0.0F;
  float bad = 1 - good;
  for (int i = 0; i < 12; ++i) {
    const float middle = (good + bad) / 2;
    (ratioOnGrey(ink, middle, lighter, space) >= ratio ? good : bad) = middle;
  }
  return lighter ? GreyRange{.darkest = good} : GreyRange{.lightest = good};
}

}  // namespace frostpane
