// The inspector's side of `InspectorModule` in web/inspector/module.ts. A module holds one inspector.

#include <emscripten/em_macros.h>
#include <imgui_internal.h>

#include <algorithm>

#include "panel.hpp"
#include "wasm/boundary.hpp"

namespace frostpane::inspector {
namespace {

// In the order of KEYS in web/inspector/input.ts.
constexpr std::array kKeys{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow,
                           ImGuiKey_Space,     ImGuiKey_Space,      ImGuiKey_Escape,  ImGuiKey_PageUp,
                           ImGuiKey_PageDown,  ImGuiKey_Home,       ImGuiKey_End};

struct Inspector {
  Watch watch;
  Panel panel;
};

// Made with the panel's context current. Never destroyed: the page drops the whole module.
Inspector& inspector() {
  static auto* const instance = new Inspector;
  return *instance;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void inspector_open() { inspector(); }

EMSCRIPTEN_KEEPALIVE void inspector_watch(int handle) {
  if (wasm::Renderer* renderer = wasm::findRenderer(handle)) {
    renderer->filter = [](Stage& stage, Frame& frame) { inspector().watch.changeFrame(stage, frame); };
  }
}

EMSCRIPTEN_KEEPALIVE void inspector_before_draw(int handle, double now) {
  if (wasm::Renderer* renderer = wasm::findRenderer(handle))
    inspector().watch.beforeDraw(renderer->stage, now);
}

EMSCRIPTEN_KEEPALIVE void inspector_after_draw(int handle, double now) {
  if (wasm::Renderer* renderer = wasm::findRenderer(handle))
    inspector().watch.afterDraw(renderer->stage, now);
}

EMSCRIPTEN_KEEPALIVE void inspector_forget_stage() { inspector().watch.forget(); }

EMSCRIPTEN_KEEPALIVE bool inspector_collect(double now) { return inspector().watch.collect(now); }

EMSCRIPTEN_KEEPALIVE bool inspector_draw(int width, int height, float pixelRatio, float seconds) {
  const bool busy = inspector().panel.draw(inspector().watch, {width, height}, pixelRatio, seconds);
  // ImGui takes quick presses one a frame, and repeats a key that is held.
  const auto held = [](ImGuiKey key) { return ImGui::IsKeyDown(key); };
  return busy || !GImGui->InputEventsQueue.empty() || std::ranges::any_of(kKeys, held);
}

EMSCRIPTEN_KEEPALIVE void inspector_pointer(float x, float y, bool down) {
  ImGui::GetIO().AddMousePosEvent(x, y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

EMSCRIPTEN_KEEPALIVE void inspector_scroll(float pixels) { inspector().panel.scroll(pixels); }

EMSCRIPTEN_KEEPALIVE void inspector_key(unsigned key, bool down) {
  if (key < kKeys.size()) ImGui::GetIO().AddKeyEvent(kKeys[key], down);
}

EMSCRIPTEN_KEEPALIVE bool inspector_editing() { return ImGui::IsAnyItemActive(); }
}

}  // namespace frostpane::inspector
