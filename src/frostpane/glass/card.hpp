#pragma once

#include <array>
#include <cstdint>
#include <glm/mat3x3.hpp>

#include "frostpane/geometry.hpp"
#include "frostpane/grab/command_buffer.hpp"
#include "frostpane/schema/material.hpp"

namespace frostpane {

enum class Tone : signed char { dark = -1, unknown = 0, light = 1 };

struct Card {
  /// Takes (x, y, 1), from the card's top left corner, to homogeneous window pixels with y down.
  glm::mat3 transform{1.0F};
  glm::vec2 size{0.0F};
  /// Clockwise from the top left. Radii that overlap shrink as in CSS.
  std::array<glm::vec2, 4> radii{};
  /// Each corner's curve, as in CSS `superellipse()`: 0 is a bevel, 1 is round and 2 is a squircle.
  std::array<float, 4> cornerShapes{1.0F, 1.0F, 1.0F, 1.0F};
  /// In window pixels.
  Box clip{glm::vec2(-INFINITY), glm::vec2(INFINITY)};
  float clipRadius = 0.0F;
  float opacity = 1.0F;
  Material material;
  /// The colour of the text that will lie on the glass.
  glm::vec4 ink{1.0F};
  /// Where that text lies, in the card's units. The material's contrast holds within these boxes, and fades
  /// out over 200 units around them. If all are empty, it holds over the whole card.
  std::array<Box, schema::kMostContentBoxes> content{};
  /// Picks the side for ink that is readable on both light and dark glass.
  Tone behind = Tone::unknown;
  /// Asks for a `Measurement`, which even a card with no opacity gets.
  bool measured = false;
  GrabName grab = 0;
  /// Cards merge only with others of the same group.
  std::uint32_t group = 0;
  bool operator==(const Card&) const = default;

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
