import { checkRadio, find, findAll, onRadio, showSlider } from "./dom";
import { writeLayout } from "./layout";
import {
  DEFAULT_LOOK,
  type Look,
  PROPERTIES,
  type Preset,
  type Property,
  readLook,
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
  const change = (part: Partial<Look>) => writeLook(stage, { ...readLook(stage), ...part });

  onRadio(presets, (preset) => writeLook(stage, { preset: preset as Preset }));
  onRadio(tints, (tint) => change({ tint }));
  for (const slider of sliders) {
    slider.addEventListener("input", () => change({ [slider.name]: slider.valueAsNumber }));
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
