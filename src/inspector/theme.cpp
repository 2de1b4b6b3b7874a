#include "theme.hpp"

#include <imgui_impl_opengl3.h>

#include <array>
#include <cmath>
#include <string_view>

#include "host.hpp"

namespace frostpane::inspector {
namespace {

constexpr float kFontSize = 13.0F;
constexpr float kLineHeight = 18.0F;
constexpr std::u16string_view kSymbols = u"σ×·°…−";

float currentPixelRatio = 1.0F;

// The browser draws the glyphs, so the panel has the page's typeface with no font file of its own.
void bakeFont() {
  static constexpr std::array<ImWchar, 3> kSpaceOnly{' ', ' ', 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.SizePixels = px(kLineHeight);
  config.GlyphRanges = kSpaceOnly.data();
  ImFont* font = atlas.AddFontDefault(&config);

  const float size = kFontSize * currentPixelRatio;
  const float inset = px(2);
  const auto reserve = [&](ImWchar character) {
    const float advance = std::round(host::glyphAdvance(character, size));
    atlas.AddCustomRectFontGlyph(font, character, static_cast<int>(advance + 2 * inset),
                                 static_cast<int>(config.SizePixels), advance, {-inset, 0.0F});
  };
  for (ImWchar character = ' '; character <= '~'; ++character) reserve(character);
  for (const char16_t character : kSymbols) reserve(character);

  unsigned char* coverage = nullptr;
  int stride = 0;
  atlas.GetTexDataAsAlpha8(&coverage, &stride, nullptr);
  for (const ImFontAtlasCustomRect& cell : atlas.CustomRects) {
    if (cell.Font == nullptr) continue;
    host::drawGlyph(static_cast<int>(cell.GlyphID), size, static_cast<int>(inset), cell.Width, cell.Height,
                    coverage + std::ptrdiff_t{cell.Y} * stride + cell.X, stride);
  }
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void setStyle() {
  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
  style.WindowPadding = {px(14), px(12)};
  style.FramePadding = {px(10), px(5)};
  style.ItemSpacing = {px(6), px(6)};
  style.ItemInnerSpacing = {px(8), px(4)};
  style.FrameRounding = style.ScrollbarRounding = px(7);
  style.ScrollbarSize = px(10);
  style.GrabMinSize = px(1);
  style.WindowBorderSize = 0.0F;

  const auto paint = [&style](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(color::kPanel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(color::kWell, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(color::kHovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Separator});
  paint(color::kFilled, {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered,
                         ImGuiCol_ScrollbarGrabActive});
  paint(color::kText, {ImGuiCol_Text});
  paint(color::kAccent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
  paint(0, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

}  // namespace

void applyTheme(float pixelRatio) {
  currentPixelRatio = pixelRatio;
  setStyle();
  bakeFont();
}

float px(float length) { return std::round(length * currentPixelRatio); }

}  // namespace frostpane::inspector
