// The look as `--frost-*` properties: their types, the presets' rules, and reading them.

import { cssColor, parseColor } from "../dom/color";
import { clamp } from "../dom/rect";
import { cssName, type Look, PRESETS, PROPERTIES, PROPERTY_NAMES, type PropertyName } from "./schema";

const UNITS: Record<string, string> = { length: "px", angle: "deg", number: "" };

export const CSS_NAMES = PROPERTY_NAMES.map(cssName);

/** Typed properties interpolate. `auto` stands for "not set", which no number could: it would interpolate too. */
export function registerLook(): void {
  for (const name of PROPERTY_NAMES) {
    const { type } = PROPERTIES[name];
    const syntax = `<${type}>|${type === "number" ? "<percentage>|" : ""}auto`;
    try {
      CSS.registerProperty({ name: cssName(name), syntax, inherits: true, initialValue: "auto" });
    } catch {
      // The page has registered it itself.
    }
  }
}

function cssValue(look: Look, name: PropertyName): string {
  const value = look[name];
  const { type, min = 0 } = PROPERTIES[name];
  if (typeof value !== "number") return cssColor(value);
  return value < min ? "auto" : value + UNITS[type];
}

/**
 * A preset sets a property on the card itself, so that a transition has a value to start from, but only where
 * none is inherited. A card that `holdsCards` unsets it again on its slot, so that those use their own presets.
 */
export function presetCss(preset: Look, holdsCards: boolean): string {
  const rules = PROPERTY_NAMES.map((name) => {
    const [property, value] = [cssName(name), cssValue(preset, name)];
    const supplied = `${property}-from-preset`;
    const supply = `@container style(${property}:auto){:host{${property}:${value};${holdsCards ? `${supplied}:1` : ""}}}`;
    const unset = `@container style(${property}:${value}) and style(${supplied}:1){slot{${property}:auto}}`;
    return holdsCards ? `:host{${supplied}:0}${supply}${unset}` : supply;
  });
  // One read of this costs far less than a read of each property.
  return `${rules.join("")}:host{--frost-look:${CSS_NAMES.map((name) => `var(${name},auto)`).join("|")}}`;
}

export function readLook(style: CSSStyleDeclaration, preset: Look): Look {
  const texts = style.getPropertyValue("--frost-look").replaceAll("/**/", "").split("|");
  const look: Record<string, unknown> = { ...preset };
  PROPERTY_NAMES.forEach((name, index) => {
    const text = texts[index]?.trim() || "auto";
    if (text === "auto") return;
    const { type, min = 0, max = 0 } = PROPERTIES[name];
    const number = parseFloat(text) / (text.endsWith("%") ? 100 : 1);
    if (type === "color") look[name] = parseColor(text.replace(/currentcolor/gi, style.color));
    else if (!Number.isNaN(number)) look[name] = clamp(number, min, max);
  });
  // Only a preset's own lens shrinks on small cards.
  if (look.bevel !== preset.bevel) look.bevelLimit = PRESETS.plain.bevelLimit;
  if (look.refraction !== preset.refraction) look.refractionLimit = PRESETS.plain.refractionLimit;
  return look as Look;
}
