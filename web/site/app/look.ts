// The look lives in the DOM alone, as the stage's inline properties and the cards' preset, so that the page's
// controls and the inspector cannot disagree.

import { clamp } from "../../dom/rect";
import { formatTint, parseTint } from "./tint";

export const PRESETS = ["plain", "frosted", "liquid", "clear", "stained"] as const;
export type Preset = (typeof PRESETS)[number];

/** The numeric `--frost-*` properties. */
export const PROPERTIES = {
  blur: { unit: "px", min: 0, max: 512 },
  "blur-end": { unit: "px", min: 0, max: 512 },
  "blur-angle": { unit: "deg", min: -360, max: 360 },
  saturation: { unit: "", min: 0, max: 10 },
  grain: { unit: "", min: 0, max: 1 },
  bevel: { unit: "px", min: 0, max: 512 },
  refraction: { unit: "px", min: 0, max: 512 },
  dispersion: { unit: "", min: 0, max: 1 },
  highlight: { unit: "", min: 0, max: 1 },
  shadow: { unit: "", min: 0, max: 1 },
  contrast: { unit: "", min: 1, max: 21 },
} as const;
export type Property = keyof typeof PROPERTIES;
export const PROPERTY_NAMES = Object.keys(PROPERTIES) as Property[];

/** A preset, and what is set over it. The tint is `#rrggbbaa`. */
export type Look = { preset: Preset; tint?: string } & { [name in Property]?: number };

export const DEFAULT_LOOK: Look = { preset: "frosted" };

/** The bars and the clock keep their preset. */
const STYLED_CARDS = "frost-card:not([data-fixed])";

export function readLook(stage: HTMLElement): Look {
  const preset = stage.querySelector(STYLED_CARDS)?.getAttribute("preset");
  const look: Look = { preset: PRESETS.find((name) => name === preset) ?? DEFAULT_LOOK.preset };
  for (const name of PROPERTY_NAMES) {
    const value = Number.parseFloat(stage.style.getPropertyValue(`--frost-${name}`));
    const { min, max } = PROPERTIES[name];
    if (Number.isFinite(value)) look[name] = clamp(Number(value.toFixed(3)), min, max);
  }
  const tint = stage.style.getPropertyValue("--frost-tint");
  if (tint) look.tint = formatTint(parseTint(tint));
  return look;
}

/** What the look sets over its preset, as CSS names and values. */
export function declarations(look: Look): Map<string, string> {
  const set = PROPERTY_NAMES.filter((name) => look[name] !== undefined);
  const result = new Map(set.map((name) => [`--frost-${name}`, `${look[name]}${PROPERTIES[name].unit}`]));
  if (look.tint) result.set("--frost-tint", look.tint);
  return result;
}

export function writeLook(stage: HTMLElement, look: Look): void {
  const wanted = declarations(look);
  for (const name of new Set([...stage.style, ...wanted.keys()])) {
    if (name.startsWith("--frost-")) stage.style.setProperty(name, wanted.get(name) ?? null);
  }
  for (const card of stage.querySelectorAll(STYLED_CARDS)) {
    if (card.getAttribute("preset") !== look.preset) card.setAttribute("preset", look.preset);
  }
}

export function changeLook(stage: HTMLElement, part: Partial<Look>): void {
  writeLook(stage, { ...readLook(stage), ...part });
}

/** Calls the listener now, and whenever the look changes. */
export function watchLook(stage: HTMLElement, listener: (look: Look) => void): void {
  const report = () => listener(readLook(stage));
  new MutationObserver(report).observe(stage, { attributeFilter: ["style"] });
  new MutationObserver(report).observe(stage, { attributeFilter: ["preset"], subtree: true });
  report();
}
