#pragma once

#include "frostpane/color.hpp"
#include "frostpane/glass/card.hpp"

namespace frostpane {

/// The greys, encoded 0–1, between which glass keeps a ratio against some ink. Either `darkest` is 0 or
/// `lightest` is 1.
struct GreyRange {
  float darkest = 0.0F;
  float lightest = 1.0F;
};

/// `ink` is sRGB. Where the ratio cannot be reached, the range is black or white alone, whichever comes
/// nearer.
GreyRange readableGreys(glm::vec4 ink, float ratio, Tone behind, ColorSpace space = ColorSpace::srgb);

}  // namespace frostpane
