#include "panel.hpp"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "controls.hpp"
#include "host.hpp"
#include "readouts.hpp"
#include "widgets.hpp"

namespace frostpane::inspector {

Panel::Panel() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

bool Panel::draw(Watch& watch, glm::ivec2 size, float pixelRatio, float seconds) {
  if (std::exchange(pixelRatio_, pixelRatio) != pixelRatio) applyTheme(pixelRatio);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  // A long rest must not count as a key held down.
  io.DeltaTime = std::clamp(seconds, 0.001F, 0.05F);
  ImGui::NewFrame();

  const Techniques before = watch.techniques;
  ImGui::SetNextWindowPos({0.0F, 0.0F});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("Inspector", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  drawHeader(watch);
  const bool busy = drawPage(watch);
  ImGui::End();
  if (watch.techniques != before) host::perform("redraw");

  ImGui::Render();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return busy;
}

void Panel::drawHeader(const Watch& watch) {
  const float closeWidth = px(60);
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted("Inspector");
  ImGui::SameLine(0.0F, px(10));
  note(watch.drawing ? Line("%llu draws · %.1f MB", watch.lastFrame.drawCalls,
                            static_cast<double>(watch.stats.textureBytes) / 1e6)
                           .text()
                     : "No WebGL glass");
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - closeWidth);
  if (button("Close", closeWidth)) host::perform("close");
  enumChoice("Page", page_, {"Grab", "Blur", "Glass", "Targets", "Cost"});
  ImGui::Dummy({});
  ImGui::Separator();
}

bool Panel::drawPage(Watch& watch) {
  // From edge to edge, so that the scrollbar and the focus ring lie in the margins.
  ImGui::SetCursorPos({0.0F, ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y});
  ImGui::PushClipRect({0.0F, 0.0F}, ImGui::GetWindowSize(), false);
  ImGui::BeginChild(Line("page %d", static_cast<int>(page_)).text(),
                    {ImGui::GetWindowWidth(), ImGui::GetWindowHeight() - ImGui::GetCursorPosY()},
                    ImGuiChildFlags_AlwaysUseWindowPadding,
                    ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (scroll_ != 0) ImGui::SetScrollY(ImGui::GetScrollY() + std::round(std::exchange(scroll_, 0.0F)));

  bool busy = false;
  std::optional<Watch::Wish> wish;
  switch (page_) {
    case Page::grab:
      grabControls(watch.techniques);
      break;
    case Page::blur:
      blurControls(watch.techniques);
      busy = kernelPlot(probe_, watch.blur);
      break;
    case Page::glass:
      glassControls();
      break;
    case Page::targets:
      wish = gallery_.draw(watch);
      break;
    case Page::cost:
      costReadout(watch);
      break;
  }
  watch.wishFor(wish);
  ImGui::EndChild();
  ImGui::PopClipRect();
  return busy;
}

}  // namespace frostpane::inspector
