#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frostpane/blur/plan.hpp"
#include "frostpane/glass/card.hpp"

namespace frostpane {

/// One card as shaders/card.vert reads it: each member is an attribute.
struct Instance {
  // The transform's columns; their fourth components hold the size and the opacity.
  glm::vec3 xAxis;
  float width;
  glm::vec3 yAxis;
  float height;
  glm::vec3 origin;
  float opacity;

  glm::vec4 radiiX;
  glm::vec4 radiiY;
  glm::vec4 clip;
  /// The transform's derivative at the card's centre.
  glm::vec4 jacobian;

  /// σ in window pixels is dot(sigma, (x, y, 1)).
  glm::vec3 sigma;
  float clipRadius;

  glm::vec4 tint;

  float saturation;
  float grain;
  /// Encoded greys between which the glass must stay.
  float darkest;
  float lightest;

  float bevel;
  float refraction;
  float dispersion;
  float highlight;

  float shadowAlpha;
  float shadowSpread;
  float bump;
  float stain;

  /// The card's cell in the probe's target, or negative.
  float probeCell;
  /// How far edges are smoothed: a window pixel in the card's units, or 0 if they need no smoothing.
  float pixel;
  /// Window pixels to a card unit.
  float scale;
  float shadowDrop;
};

/// What a card needs of the shaders. A draw pays only for what one of its cards has.
namespace feature {
enum : std::uint16_t {
  grade = 1U << 0U,
  darken = 1U << 1U,
  lighten = 1U << 2U,
  lens = 1U << 3U,
  dispersion = 1U << 4U,
  highlight = 1U << 5U,
  grain = 1U << 6U,
  stain = 1U << 7U,
  unevenCorners = 1U << 8U,
  progressive = 1U << 9U,
  clipped = 1U << 10U,
  translucent = 1U << 11U,
  measured = 1U << 12U,
  shadow = 1U << 13U,
};
}  // namespace feature

/// A card made safe and set in the window.
struct Placed {
  Instance instance;
  /// Its place in the frame's list.
  std::size_t index = 0;
  std::uint16_t features = 0;
  /// The glass within its clip.
  Box glass;
  /// The glass and its shadow.
  Box drawn;
  /// How far a pixel's view is displaced, at most: towards the card's middle, and in any direction.
  float lensReach = 0.0F;
  float bumpReach = 0.0F;
  SigmaRange sigma;
  GrabName grab = 0;
  GLuint bumpTexture = 0;
  GLuint stainTexture = 0;
};

/// Appends the cards that draw something within `view`.
void placeCards(std::span<const Card> cards, const Box& view, std::vector<Placed>& placed);

/// The alpha of a card's shadow at `gap` pixels from its glass, at most.
float shadowAlphaAt(const Placed& card, float gap);

}  // namespace frostpane
