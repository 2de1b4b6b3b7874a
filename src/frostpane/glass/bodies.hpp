#pragma once

#include "frostpane/glass/placement.hpp"

namespace frostpane {

/// Finds which of the cards that merge are near enough to be one body, and makes each group fit for one draw.
/// They come in paint order, each its own body.
void formBodies(std::span<PlacedCard*> cards);

}  // namespace frostpane
