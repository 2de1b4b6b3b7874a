// The `--frost-*` properties: their types, the presets' rules, and reading them.

import type { Rgba } from "../../core/types";
import { parseColor } from "../../dom/color";
import { clamp } from "../../dom/rect";
import type { Preset } from "./presets";

const AMOUNT = ["number", 0, 1] as const;
const BLUR = ["length", 0, 512] as const;
const WIDTH = ["length", 0, 4096] as const;

/** Each property's CSS type and limits. */
const PROPERTIES = {
  blur: BLUR,
  "blur-end": BLUR,
  "blur-angle": ["angle", -1e6, 1e6],
  tint: ["color", 0, 0],
  saturation: ["number", 0, 100],
  grain: AMOUNT,
  bevel: WIDTH,
  refraction: WIDTH,
  dispersion: AMOUNT,
  highlight: AMOUNT,
  shadow: AMOUNT,
  contrast: ["number", 1, 21],
} as const;

type Name = keyof typeof PROPERTIES;
const NAMES = Object.keys(PROPERTIES) as Name[];

export interface Look extends Record<Exclude<Name, "tint"> | "bump" | "stain", number> {
  tint: Rgba;
  ink: Rgba;
}

/** Typed properties interpolate. `auto` stands for "not set", which no number could: it would interpolate too. */
export function registerLook(): void {
  for (const name of NAMES) {
    const [type] = PROPERTIES[name];
    const syntax = `<${type}>|${type === "number" ? "<percentage>|" : ""}auto`;
    try {
      CSS.registerProperty({ name: `--frost-${name}`, syntax, inherits: true, initialValue: "auto" });
    } catch {
      // The page has registered it itself.
    }
  }
}

/**
 * A preset sets a property on the card itself, so that a transition has a value to start from, but only where
 * none is inherited. In a card that `holdsCards` the slot takes the value back, so that those start from their own.
 */
export function presetCss(preset: Preset, holdsCards: boolean): string {
  const rules = NAMES.map((name) => {
    const [property, value, marker] = [`--frost-${name}`, preset[name], `--frost-preset-${name}`];
    const supply = `@container style(${property}:auto){:host{${property}:${value};${holdsCards ? `${marker}:1` : ""}}}`;
    const takeBack = `@container style(${property}:${value}) and style(${marker}:1){slot{${property}:auto}}`;
    return holdsCards ? `:host{${marker}:0}${supply}${takeBack}` : supply;
  });
  // One read of this costs far less than twelve.
  return `${rules.join("")}:host{--frost-look:${NAMES.map((name) => `var(--frost-${name},auto)`).join("|")}}`;
}

/** What a sentinel transitions to report a change of look. */
export const LOOK_PROPERTIES = NAMES.map((name) => `--frost-${name}`).join();

export function readLook(style: CSSStyleDeclaration, preset: Preset): Look {
  const texts = style.getPropertyValue("--frost-look").replaceAll("/**/", "").split("|");
  const look: Record<string, unknown> = { ...preset, ink: parseColor(style.color) };
  NAMES.forEach((name, index) => {
    const given = texts[index]?.trim() || "auto";
    const text = given === "auto" ? preset[name] : given;
    const [, min, max] = PROPERTIES[name];
    const number = parseFloat(text) / (text.endsWith("%") ? 100 : 1);
    if (name === "tint") look.tint = parseColor(text.replace(/currentcolor/gi, style.color));
    else look[name] = Number.isNaN(number) ? -1 : clamp(number, min, max);
  });
  return look as unknown as Look;
}
