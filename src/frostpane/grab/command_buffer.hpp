#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "frostpane/blur/plan.hpp"

namespace frostpane {

/// Cards with the same name share one grab. 0 is no name.
using GrabName = std::uint32_t;

/// FNV-1a.
constexpr GrabName grabName(std::string_view name) {
  GrabName hash = 0x811c9dc5U;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193U;
  return hash == 0 ? 1 : hash;
}

/// Points in the scene's frame. A picture is whole at all three.
enum class FrameStage : unsigned char { afterOpaques, afterSky, afterTransparents };
inline constexpr std::array kFrameStages{FrameStage::afterOpaques, FrameStage::afterSky,
                                         FrameStage::afterTransparents};

/// Grabs and blurs the backdrop at one stage of its frame. Cards with its name show the result as it is.
struct CommandBuffer {
  GrabName name = 0;
  FrameStage stage = FrameStage::afterSky;
  BlurSettings blur{.kernel = Kernel::separable};
  /// For `Kernel::gaussian`, in window pixels. At least 2.
  float sigma = 16.0F;
};

}  // namespace frostpane
