#pragma once

#include <array>
#include <span>

#include "boundary.hpp"

namespace frostpane::wasm {

/// The fields are listed in web/core/types.ts.
constexpr std::size_t kCardFloats = 50;
Card readCard(std::span<const float, kCardFloats> record);

/// The fields are in the order in which web/core/frame-record.ts writes them.
Frame readFrame(const std::array<double, kNumbers>& record);

/// Four numbers as left, top, right and bottom.
Box readBox(std::span<const double, 4> edges);

}  // namespace frostpane::wasm
