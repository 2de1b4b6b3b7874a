#include "support/colorimetry.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace frostpane::testing {
namespace {

glm::dvec3 linear(glm::vec3 color) {
  const auto of = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
  return {of(color.r), of(color.g), of(color.b)};
}

}  // namespace

double wcagLuminance(glm::vec3 color) { return glm::dot(linear(color), {0.2126, 0.7152, 0.0722}); }

double ratioOf(glm::vec3 glass, glm::vec4 ink) {
  const double text = wcagLuminance(glm::mix(glass, glm::vec3(ink), ink.a)) + 0.05;
  const double behind = wcagLuminance(glass) + 0.05;
  return std::max(text / behind, behind / text);
}

double worstRatio(const Image& image, glm::vec4 ink, const Box& box) {
  double worst = 21;
  for (int y = static_cast<int>(box.min.y); y < static_cast<int>(box.max.y); ++y) {
    for (int x = static_cast<int>(box.min.x); x < static_cast<int>(box.max.x); ++x) {
      worst = std::min(worst, ratioOf(glm::vec3(image.at(x, y)) / 255.0F, ink));
    }
  }
  return worst;
}

glm::dvec2 opponentsOf(glm::vec3 color) {
  const auto cone = [light = linear(color)](glm::dvec3 shares) { return std::cbrt(glm::dot(light, shares)); };
  const glm::dvec3 cones{cone({0.4122214708, 0.5363325363, 0.0514459929}),
                         cone({0.2119034982, 0.6806995451, 0.1073969566}),
                         cone({0.0883024619, 0.2817188376, 0.6299787005})};
  return {glm::dot(cones, {1.9779984951, -2.4285922050, 0.4505937099}),
          glm::dot(cones, {0.0259040371, 0.7827717662, -0.8086757660})};
}

}  // namespace frostpane::testing
