#pragma once

#include <imgui.h>

namespace frostpane::inspector {

namespace color {
constexpr ImU32 kPanel = IM_COL32(16, 17, 26, 255);
constexpr ImU32 kWell = IM_COL32(30, 32, 46, 255);
constexpr ImU32 kHovered = IM_COL32(42, 45, 63, 255);
constexpr ImU32 kFilled = IM_COL32(62, 66, 140, 255);
constexpr ImU32 kChosen = IM_COL32(88, 82, 226, 255);
constexpr ImU32 kText = IM_COL32(244, 245, 248, 255);
constexpr ImU32 kMuted = IM_COL32(160, 166, 182, 255);
constexpr ImU32 kAccent = IM_COL32(159, 212, 255, 255);
constexpr ImU32 kWarm = IM_COL32(255, 148, 112, 255);
}  // namespace color

/// Sets the style and bakes the page's font. ImGui works in device pixels, so that nothing is ever stretched.
void applyTheme(float pixelRatio);

/// CSS pixels as whole device pixels.
float px(float length);

}  // namespace frostpane::inspector
