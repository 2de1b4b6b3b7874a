#include "controls.hpp"

#include "host.hpp"
#include "widgets.hpp"

namespace frostpane::inspector {
namespace {

constexpr Range kLength{0, 100, 1, "%.0f px"};
constexpr Range kAmount{0, 1, 0.01F, "%.2f"};

int settingChoice(const char* label, const char* setting, Options options) {
  int index = static_cast<int>(host::read(setting));
  if (choice(label, index, options)) host::write(setting, static_cast<float>(index));
  return index;
}

void settingSlider(const char* label, const char* setting, const Range& range) {
  float value = host::read(setting);
  if (slider(label, value, range)) host::write(setting, value);
}

bool settingCheckbox(const char* label, const char* setting) {
  bool value = host::read(setting) != 0;
  if (checkbox(label, value)) host::write(setting, value ? 1.0F : 0.0F);
  return value;
}

struct Action {
  const char* label;
  const char* name;
};

void actionRow(std::initializer_list<Action> actions) {
  const float width = shareOfRow(static_cast<int>(actions.size()));
  for (const Action& action : actions) {
    if (&action != actions.begin()) ImGui::SameLine();
    if (button(action.label, width)) host::perform(action.name);
  }
}

}  // namespace

void grabControls(Techniques& techniques) {
  heading("GrabPass");
  settingChoice("Grab", "grab", {"Auto", "Shared", "Per card"});
  heading("Names");
  enumChoice("Names", techniques.names, {"None", "Two names", "Buffer"});
  if (techniques.names == Techniques::Names::two) note("Lower and upper cards each share a grab.");
  if (techniques.names == Techniques::Names::commandBuffer) {
    note("A command buffer blurs the scene after its…");
    enumChoice("After", techniques.bufferStage, {"Opaques", "Sky", "Transparents"});
  }

  heading("Screen position");
  enumChoice("Position", techniques.position,
             {"ComputeGrabScreenPos", "ComputeScreenPos", "VPOS", "SV_POSITION"}, 2);
  checkbox("Flipped projection", techniques.flippedProjection);
  checkbox("Grab stored top row first", techniques.grabTopFirst);
  checkbox("4×4 checkerboard", techniques.checkerboard);

  heading("Scene");
  checkbox("Pane in perspective", techniques.pane);
  settingCheckbox("Paused", "paused");
  heading("ReadPixels");
  actionRow({{"Save a snapshot", "snapshot"}});
}

void blurControls(Techniques& techniques) {
  heading("Kernel");
  const auto kernel =
      static_cast<Kernel>(settingChoice("Kernel", "kernel", {"Gaussian", "Cone", "Separable"}));
  if (kernel == Kernel::cone) {
    settingSlider("Iterations", "iterations", {0, 10, 1, "%.0f"});
    settingSlider("Spread", "spread", kAmount);
  } else if (kernel == Kernel::gaussian) {
    settingSlider("Blur", "blur", kLength);
    if (settingCheckbox("Progressive", "progressive")) {
      settingSlider("Blur at the end", "blur-end", kLength);
      settingSlider("Angle", "blur-angle", {0, 360, 5, "%.0f°"});
    }
  }
  heading("Multi-tap blit");
  enumChoice("Taps", techniques.tapForm, {"Every offset", "First offset only"});
}

void glassControls() {
  heading(Line("Cards: %.0f", static_cast<double>(host::read("cards"))).text());
  actionRow({{"Add a card", "add-card"}, {"Remove a card", "remove-card"}});

  heading("Material");
  constexpr int kStained = 4;
  if (settingChoice("Preset", "preset", {"Plain", "Frosted", "Liquid", "Clear", "Stained"}) == kStained) {
    actionRow({{"Bump…", "pick-bump"}, {"Stain…", "pick-stain"}, {"Built-in", "built-in-maps"}});
  }
  settingSlider("Blur", "blur", kLength);
  settingSlider("Bevel", "bevel", kLength);
  settingSlider("Refraction", "refraction", kLength);
  settingSlider("Dispersion", "dispersion", kAmount);
  settingSlider("Highlight", "highlight", kAmount);
  settingSlider("Shadow", "shadow", kAmount);
  settingSlider("Grain", "grain", kAmount);
  settingSlider("Saturation", "saturation", {0, 3, 0.05F, "%.2f"});
  settingSlider("Contrast", "contrast", {1, 21, 0.5F, "%.1f : 1"});

  heading("Tint");
  settingSlider("Amount", "tint-amount", kAmount);
  settingSlider("Red", "tint-red", kAmount);
  settingSlider("Green", "tint-green", kAmount);
  settingSlider("Blue", "tint-blue", kAmount);
  actionRow({{"Back to the preset", "reset-look"}});
}

}  // namespace frostpane::inspector
