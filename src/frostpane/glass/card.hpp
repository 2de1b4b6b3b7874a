#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <glm/mat3x3.hpp>

#include "frostpane/geometry.hpp"
#include "frostpane/grab/command_buffer.hpp"

namespace frostpane {

/// How glass looks. Lengths are in the card's own units; colours are encoded sRGB with straight alpha.
/// Values out of range are clamped, and NaN turns its feature off.
struct Material {
  /// Gaussian σ, 0–512.
  float blur = 16.0F;
  /// σ runs evenly from `blur` to this along `blurAngle`. Negative is off.
  float blurEnd = -1.0F;
  /// Degrees clockwise from up, as in CSS's linear-gradient().
  float blurAngle = 180.0F;
  glm::vec4 tint{0.0F};
  float saturation = 1.0F;
  float grain = 0.0F;
  /// Width of the curved rim.
  float bevel = 0.0F;
  /// Largest displacement at the rim.
  float refraction = 0.0F;
  float dispersion = 0.0F;
  float highlight = 0.0F;
  float shadow = 0.0F;
  /// The WCAG ratio that every pixel keeps against the card's ink. 1 is off.
  float contrast = 1.0F;
  /// Largest displacement by the normal map.
  float bump = 0.0F;
  /// How much of the tint image is multiplied in, 0–1.
  float stain = 0.0F;
  /// Stretched over the card, top row first. 0 is the built-in one.
  GLuint bumpTexture = 0;
  GLuint stainTexture = 0;
};

enum class Tone : signed char { dark = -1, unknown = 0, light = 1 };

struct Card {
  /// Takes (x, y, 1), from the card's top left corner, to homogeneous window pixels with y down.
  glm::mat3 transform{1.0F};
  glm::vec2 size{0.0F};
  /// Clockwise from the top left. Radii that overlap shrink as in CSS.
  std::array<glm::vec2, 4> radii{};
  /// In window pixels.
  Box clip{glm::vec2(-INFINITY), glm::vec2(INFINITY)};
  float clipRadius = 0.0F;
  float opacity = 1.0F;
  Material material;
  /// The colour of the text that will lie on the glass.
  glm::vec4 ink{1.0F};
  /// Picks the side for ink that is readable on both light and dark glass.
  Tone behind = Tone::unknown;
  /// Asks for a `Measurement`.
  bool measured = false;
  GrabName grab = 0;

  /// An upright card with round corners, in window pixels.
  static Card at(const Box& box, float radius = 0.0F, const Material& material = {}) {
    const glm::vec2 corner(radius);
    return {.transform = {{1, 0, 0}, {0, 1, 0}, {box.min, 1}},
            .size = box.size(),
            .radii = {corner, corner, corner, corner},
            .material = material};
  }
};

}  // namespace frostpane
