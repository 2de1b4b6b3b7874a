#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frostpane/blur/plan.hpp"
#include "frostpane/glass/card.hpp"
#include "frostpane/schema/instance.hpp"

namespace frostpane {

/// What a card needs of the shaders. A draw pays only for what one of its cards has.
namespace feature {
enum : std::uint32_t {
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
  /// The contrast limit covers only part of the card.
  local = 1U << 11U,
  superellipse = 1U << 12U,
  /// The light is not the default one.
  lit = 1U << 13U,
  magnified = 1U << 14U,
  /// It merges with cards that look different.
  blended = 1U << 15U,
  translucent = 1U << 16U,
  measured = 1U << 17U,
  shadow = 1U << 18U,
  merges = 1U << 19U,
};
}  // namespace feature

/// A card with its values clamped and its bounds in the window worked out.
struct PlacedCard {
  Instance instance;
  /// Its place in the frame's list.
  std::size_t index = 0;
  std::uint32_t features = 0;
  /// Around the card itself.
  Box bounds;
  /// The glass within its clip, with any bridges.
  Box glass;
  /// The glass and its shadow.
  Box drawn;
  /// Around all of its content.
  Box content;
  /// How far a pixel's view is displaced, at most: towards the card's middle, and in any direction.
  float lensReach = 0.0F;
  float bumpReach = 0.0F;
  SigmaRange sigma;
  GrabName grab = 0;
  GLuint bumpTexture = 0;
  GLuint stainTexture = 0;
  std::uint32_t group = 0;
  /// The place, among the placed cards, of the first one in its body. A card that does not merge is its own
  /// body.
  std::size_t body = 0;
  /// In window pixels: its merge, and the widest bevel in its group.
  float merge = 0.0F;
  float widestBevel = 0.0F;

  /// How far a bridge can lie from the nearest card: half of the most that `mergeAt` in the shaders gives.
  [[nodiscard]] float swell() const { return 0.6F * merge; }
  [[nodiscard]] bool has(std::uint32_t any) const { return (features & any) != 0; }
};

/// Appends the cards that draw something within `area`.
void placeCards(std::span<const Card> cards, const Box& area, std::vector<PlacedCard>& placed,
                ColorSpace space = ColorSpace::srgb);

/// The alpha of a card's shadow at `gap` pixels from its glass, at most.
float shadowAlphaAt(const PlacedCard& card, float gap);

}  // namespace frostpane
