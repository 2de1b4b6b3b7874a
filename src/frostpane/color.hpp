#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace frostpane {

/// Both have sRGB's white point and transfer curve, so a grey is the same in each.
enum class ColorSpace : unsigned char { srgb, displayP3 };

/// The sRGB transfer curve, from an encoded value to linear light and back.
float decode(float encoded);
float encode(float linear);

/// Each linear channel's share of luminance.
glm::vec3 luminanceWeights(ColorSpace space);
/// WCAG's relative luminance of an encoded colour.
float luminance(glm::vec3 color, ColorSpace space = ColorSpace::srgb);

/// The same colour, encoded in another space. Alpha is straight, and is kept.
glm::vec3 fromSrgb(glm::vec3 color, ColorSpace space);
inline glm::vec4 fromSrgb(glm::vec4 color, ColorSpace space) {
  return {fromSrgb(glm::vec3(color), space), color.a};
}

}  // namespace frostpane
