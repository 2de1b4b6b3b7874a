#pragma once

#include "frostpane/glass/card.hpp"

namespace frostpane {

/// WCAG's relative luminance of encoded sRGB.
float luminance(glm::vec3 color);

/// The greys, encoded 0–1, between which glass keeps a ratio against some ink. One of the two is at its end.
struct GreyRange {
  float darkest = 0.0F;
  float lightest = 1.0F;
};

/// Where the ratio cannot be reached, the range is black or white alone, whichever comes nearer.
GreyRange readableGreys(glm::vec4 ink, float ratio, Tone behind);

}  // namespace frostpane
