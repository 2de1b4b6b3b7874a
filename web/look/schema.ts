// The look's properties and presets, as schema/look.json declares them for C++, TypeScript and CSS.

import { presetOnly, presets, properties } from "../../schema/look.json";
import type { Rgba } from "../dom/color";

export interface Property {
  readonly type: string;
  readonly min?: number;
  readonly max?: number;
  readonly default: number | readonly number[];
}

// The spreads put the names into the published types, which cannot refer to the JSON.
const declared = { ...properties };
const undeclared = { ...presetOnly };
const overrides = { ...presets };

export type PropertyName = keyof typeof declared;
export type PresetName = keyof typeof overrides;

/** Lengths are in CSS pixels and angles in degrees. A value below its property's minimum means "off". */
export type Look = {
  readonly [Name in PropertyName | keyof typeof undeclared]: Name extends "tint" ? Rgba : number;
};

/** Those that a page can set. */
export const PROPERTIES: Record<PropertyName, Property> = declared;
export const PROPERTY_NAMES = Object.keys(declared) as PropertyName[];
/** The first is the default. */
export const PRESET_NAMES = Object.keys(overrides) as PresetName[];

const defaults = Object.entries({ ...declared, ...undeclared }).map(([name, each]) => [name, each.default]);

export const PRESETS = Object.fromEntries(
  PRESET_NAMES.map((name) => [name, { ...Object.fromEntries(defaults), ...overrides[name] }]),
) as Record<PresetName, Look>;

/** `blurEnd` is `--frost-blur-end`. */
export const cssName = (name: PropertyName): string =>
  `--frost-${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
