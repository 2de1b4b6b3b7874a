#include "frostpane/color.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace frostpane {
namespace {

glm::vec3 decoded(glm::vec3 color) { return {decode(color.r), decode(color.g), decode(color.b)}; }

}  // namespace

float decode(float encoded) {
  return encoded <= 0.04045F ? encoded / 12.92F
                             : static_cast<float>(std::pow((encoded + 0.055) / 1.055, 2.4));
}

float encode(float linear) {
  return linear <= 0.0031308F ? linear * 12.92F
                              : static_cast<float>(1.055 * std::pow(linear, 1 / 2.4) - 0.055);
}

glm::vec3 luminanceWeights(ColorSpace space) {
  return space == ColorSpace::srgb ? glm::vec3(0.2126F, 0.7152F, 0.0722F)
                                   : glm::vec3(0.2290F, 0.6917F, 0.0793F);
}

float luminance(glm::vec3 color, ColorSpace space) {
  return glm::dot(luminanceWeights(space), decoded(color));
}

glm::vec3 fromSrgb(glm::vec3 color, ColorSpace space) {
  if (space == ColorSpace::srgb || color == glm::vec3(color.r)) return color;
  // The product of CSS Color 4's matrices from linear sRGB to XYZ, and from XYZ to linear Display P3.
  const glm::vec3 linear = decoded(color);
  return {encode(glm::dot(linear, {0.822462F, 0.177538F, 0.0F})),
          encode(glm::dot(linear, {0.033194F, 0.966806F, 0.0F})),
          encode(glm::dot(linear, {0.017083F, 0.072397F, 0.910520F}))};
}

}  // namespace frostpane
