#include "widgets.hpp"

#include <algorithm>
#include <cmath>

#include "host.hpp"

namespace frostpane::inspector {
namespace {

void colored(const char* text, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text);
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void writeRightAligned(const char* text, ImVec2 end) {
  ImGui::GetWindowDrawList()->AddText({end.x - ImGui::CalcTextSize(text).x, end.y}, color::kText, text);
}

void describe(const char* text, bool focused) {
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  host::describe(text, min.x, min.y, max.x, max.y, focused);
}

}  // namespace

void describeItem(const char* text) { describe(text, ImGui::IsItemFocused()); }

void heading(const char* text) {
  if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) ImGui::Dummy({0.0F, px(2)});
  colored(text, color::kAccent);
  describe(text, false);
}

void note(const char* text) {
  colored(text, color::kMuted);
  describe(text, false);
}

void figure(const char* name, const Line& value) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  colored(name, color::kMuted);
  writeRightAligned(value.text(), {right, ImGui::GetItemRectMin().y});
  describe(Line("%s: %s", name, value.text()).text(), false);
}

float shareOfRow(int count) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

bool button(const char* label, float width) {
  const bool pressed = ImGui::Button(label, {width, 0.0F});
  describeItem(label);
  return pressed;
}

bool checkbox(const char* label, bool& value) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(3), px(3)});
  const bool changed = ImGui::Checkbox(label, &value);
  ImGui::PopStyleVar();
  describeItem(Line("%s: %s", label, value ? "on" : "off").text());
  return changed;
}

bool slider(const char* label, float& value, const Range& range) {
  // Counting steps makes one press of an arrow key one step.
  const auto stepsTo = [&range](float to) {
    return static_cast<int>(std::lround((to - range.least) / range.step));
  };
  int steps = stepsTo(value);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool changed = ImGui::SliderInt(Line("##%s", label).text(), &steps, 0, stepsTo(range.most), "",
                                        ImGuiSliderFlags_NoInput);
  if (changed) value = range.least + static_cast<float>(steps) * range.step;

  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const ImGuiStyle& style = ImGui::GetStyle();
  const float share = std::clamp((value - range.least) / (range.most - range.least), 0.0F, 1.0F);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(min, {std::lerp(min.x, max.x, share), max.y}, true);
  list.AddRectFilled(min, max, ImGui::IsItemActive() ? color::kChosen : color::kFilled, style.FrameRounding);
  list.PopClipRect();
  const Line shown(range.format, static_cast<double>(value));
  list.AddText({min.x + style.FramePadding.x, min.y + style.FramePadding.y}, color::kText, label);
  writeRightAligned(shown.text(), {max.x - style.FramePadding.x, min.y + style.FramePadding.y});
  describeItem(Line("%s: %s", label, shown.text()).text());
  return changed;
}

bool choice(const char* label, int& index, Options options, int perRow) {
  if (perRow == 0) perRow = static_cast<int>(options.size());
  const int before = index;
  const float width = shareOfRow(perRow);
  ImGui::PushID(label);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0.0F, ImGui::GetStyle().FramePadding.y});
  int place = 0;
  for (const char* option : options) {
    const bool chosen = place == before;
    if (place % perRow != 0) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button, chosen ? color::kChosen : color::kWell);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, chosen ? color::kChosen : color::kHovered);
    if (ImGui::Button(option, {width, 0.0F})) index = place;
    ImGui::PopStyleColor(2);
    describeItem(Line("%s: %s%s", label, option, chosen ? ", chosen" : "").text());
    ++place;
  }
  ImGui::PopStyleVar();
  ImGui::PopID();
  return index != before;
}

Chart::Chart(const char* description, float height, float top) : top_(top) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(height)});
  describe(description, false);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled(min, max, color::kWell, ImGui::GetStyle().FrameRounding);
  min_ = {min.x + px(8), min.y + px(6)};
  max_ = {max.x - px(8), max.y - px(8)};
}

ImVec2 Chart::point(std::span<const float> values, std::size_t index) const {
  return {std::lerp(min_.x, max_.x, static_cast<float>(index) / static_cast<float>(values.size() - 1)),
          std::lerp(max_.y, min_.y, std::clamp(values[index] / top_, 0.0F, 1.0F))};
}

void Chart::area(std::span<const float> values, ImU32 color) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 faint = (color & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 56);
  // Smoothed edges would show as seams between the columns.
  const ImDrawListFlags flags = list.Flags;
  list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const ImVec2 from = point(values, i - 1);
    const ImVec2 to = point(values, i);
    list.AddQuadFilled(from, to, {to.x, max_.y}, {from.x, max_.y}, faint);
  }
  list.Flags = flags;
  curve(values, color);
}

void Chart::curve(std::span<const float> values, ImU32 color) const {
  if (values.size() < 2) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t i = 0; i < values.size(); ++i) list.PathLineTo(point(values, i));
  list.PathStroke(color, ImDrawFlags_None, px(3) / 2);
}

void Chart::legend(int line, const char* text, ImU32 color) const {
  ImGui::GetWindowDrawList()->AddText({min_.x, min_.y + static_cast<float>(line) * ImGui::GetFontSize()},
                                      color, text);
}

}  // namespace frostpane::inspector
