import { find, findAll } from "../find";
import { checkRadio, onRadio, showSlider } from "./controls";
import { writeLayout } from "./layout";
import {
  changeLook,
  DEFAULT_LOOK,
  PROPERTIES,
  type Preset,
  type Property,
  watchLook,
  writeLook,
} from "./look";

function label(name: Property, value: number): string {
  if (name === "contrast") return value > 1 ? `${value.toFixed(1)} : 1` : "Off";
  return PROPERTIES[name].unit ? `${Math.round(value)} px` : `${Math.round(value * 100)}%`;
}

export function setUpLookControls(stage: HTMLElement): void {
  const presets = find("#presets");
  const tints = find("#tints");
  const sliders = findAll<HTMLInputElement>("#sliders input");
  const effective = getComputedStyle(find("#look"));

  onRadio(presets, (preset) => writeLook(stage, { preset: preset as Preset }));
  onRadio(tints, (tint) => changeLook(stage, { tint }));
  for (const slider of sliders) {
    slider.addEventListener("input", () => changeLook(stage, { [slider.name]: slider.valueAsNumber }));
  }
  for (const swatch of findAll<HTMLInputElement>("input", tints)) {
    swatch.style.setProperty("--swatch", swatch.value.slice(0, "#rrggbb".length));
  }
  find("#reset").addEventListener("click", () => {
    writeLook(stage, DEFAULT_LOOK);
    writeLayout(stage, {});
  });

  watchLook(stage, (look) => {
    checkRadio(presets, look.preset);
    checkRadio(tints, look.tint ?? "");
    for (const slider of sliders) {
      const name = slider.name as Property;
      const value = look[name] ?? Number.parseFloat(effective.getPropertyValue(`--frost-${name}`));
      showSlider(slider, value, label(name, value));
    }
  });
}
