#pragma once

// Straight from the WCAG and Oklab definitions, and not through the library. Colours are encoded, 0–1.

#include "support/image.hpp"

namespace frostpane::testing {

double wcagLuminance(glm::vec3 color);
double ratioOf(glm::vec3 glass, glm::vec4 ink);
double worstRatio(const Image& image, glm::vec4 ink, const Box& box);

/// Oklab's a and b, whose angle is the hue and whose length is the chroma.
glm::dvec2 opponentsOf(glm::vec3 color);

}  // namespace frostpane::testing
