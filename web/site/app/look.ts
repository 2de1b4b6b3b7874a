// The look lives in the DOM alone, as the stage's inline properties and attributes and the cards' preset, so that
// the page's controls and the inspector cannot disagree.

import { grabModes, iterations, kernels, spread } from "../../../schema/frame.json";
import { clamp } from "../../dom/rect";
import { cssName, PROPERTY_NAMES as LOOK_NAMES, PRESETS as PRESET_VALUES } from "../../look/schema";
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
  "light-angle": { unit: "deg", min: -360, max: 360 },
} as const;
export type Property = keyof typeof PROPERTIES;
export const PROPERTY_NAMES = Object.keys(PROPERTIES) as Property[];

/** The stage's attributes that the inspector sets: the values of a keyword, or a number's limit. */
export const ATTRIBUTES = { grab: grabModes, kernel: kernels, iterations, spread };
export type Attribute = keyof typeof ATTRIBUTES;
export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as Attribute[];

/** A preset, and what is set over it. The tint is `#rrggbbaa`. */
export type Look = { preset: Preset; tint?: string } & { [name in Property]?: number } & {
  [name in Attribute]?: string;
};

/** A property shows only if one of those that it needs is above 0. */
const NEEDS: { [name in Property]?: Property[] } = {
  dispersion: ["refraction"],
  refraction: ["bevel"],
  highlight: ["bevel"],
  bevel: ["refraction", "highlight"],
};
/** What a missing bevel or refraction is given, in pixels. */
const SMALL_LENS = 16;

export const DEFAULT_LOOK: Look = { preset: "frosted" };

/** The dock, the clock and the drops keep their preset. */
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
  for (const name of ATTRIBUTE_NAMES) {
    const [value, allowed] = [stage.getAttribute(name), ATTRIBUTES[name]];
    if (value && value !== (Array.isArray(allowed) ? allowed[0] : `${allowed.default}`)) look[name] = value;
  }
  return look;
}

/** The look's own value, or else its preset's. */
export function valueIn(look: Look, name: Property): number {
  const inSchema = LOOK_NAMES.find((each) => cssName(each) === `--frost-${name}`) ?? "blur";
  return look[name] ?? Number(PRESET_VALUES[look.preset][inSchema]);
}

/** The light and the stage's attributes are no part of a preset, and stay. */
export function withPreset(look: Look, preset: Preset): Look {
  const kept = [...ATTRIBUTE_NAMES, "light-angle"];
  return { preset, ...Object.fromEntries(Object.entries(look).filter(([name]) => kept.includes(name))) };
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
  for (const name of ATTRIBUTE_NAMES) {
    const value = look[name];
    if (!value) stage.removeAttribute(name);
    else if (value !== stage.getAttribute(name)) stage.setAttribute(name, value);
  }
  for (const card of stage.querySelectorAll(STYLED_CARDS)) {
    if (card.getAttribute("preset") !== look.preset) card.setAttribute("preset", look.preset);
  }
}

export function changeLook(stage: HTMLElement, part: Partial<Look>): void {
  writeLook(stage, { ...readLook(stage), ...part });
}

/** Sets a property, and with it whatever it needs in order to show. */
export function adjustLook(stage: HTMLElement, name: Property, value: number): void {
  const look = { ...readLook(stage), [name]: value };
  // Twice, since dispersion needs refraction, which needs a bevel.
  for (let needy = name, step = 0; value && step < 2; step++) {
    const needs = NEEDS[needy];
    if (!needs) break;
    const met = needs.find((other) => valueIn(look, other) > 0);
    needy = met ?? needs[0];
    if (!met) look[needy] = SMALL_LENS;
  }
  writeLook(stage, look);
}

/** Calls the listener now, and whenever the look changes. */
export function watchLook(stage: HTMLElement, listener: (look: Look) => void): void {
  const report = () => listener(readLook(stage));
  new MutationObserver(report).observe(stage, { attributeFilter: ["style", ...ATTRIBUTE_NAMES] });
  new MutationObserver(report).observe(stage, { attributeFilter: ["preset"], subtree: true });
  report();
}
