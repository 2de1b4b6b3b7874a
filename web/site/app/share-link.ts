// The share link, described in docs/demo.md. Links already shared must keep opening: version 2 only adds to version 1.
import type { Place, Places } from "../shared/arrangement";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  DEFAULT_LOOK,
  type Look,
  PRESETS,
  PROPERTIES,
  PROPERTY_NAMES,
} from "./look";

export const BACKDROPS = ["scene", "harbour", "canyon"] as const;
export type BackdropName = (typeof BACKDROPS)[number];

/** The ids of the hero's movable cards. */
export const CARDS = ["intro", "meter", "clock", "look", "drop1", "drop2", "drop3"];

const VERSION = 2;
const MAX_LENGTH = 4096;
const MAX_OFFSET = 1_000_000;

export interface Shared {
  backdrop: BackdropName;
  look: Look;
  layout: Places;
}

export const DEFAULTS: Shared = { backdrop: "scene", look: DEFAULT_LOOK, layout: {} };

/** Its message ends the sentence "This link…", and never quotes the link. */
export class LinkError extends Error {}

export function formatLink({ backdrop, look, layout }: Shared): string {
  const fields = new URLSearchParams({ backdrop });
  for (const [name, value] of Object.entries(look)) fields.set(name, String(value).replace("#", ""));
  for (const [id, { x, y, z, setting }] of Object.entries(layout)) {
    const rest = setting ? [setting.anchor, setting.width, setting.height, setting.overlap] : [];
    fields.set(id, [x, y, z, ...rest].join("_"));
  }
  // The version goes last, so that a link that was cut short is noticed.
  fields.set("v", String(VERSION));
  return `#${fields}`;
}

/** Undoes what mail and chat programs do to an address. */
function tidy(fragment: string): string {
  let text = fragment.replace(/^#/, "");
  // An escaped escape (%2526) is one escape. No field holds a % or anything outside ASCII.
  text = text.replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return text
    .toLowerCase()
    .replace(/\s/g, "")
    .replaceAll("&amp;", "&")
    .replace(/[?&](?:utm_\w+|fbclid|gclid)=[^&]*/g, "");
}

/** A link that was cut within its first word is one too. A section's anchor is not. */
export function isLink(fragment: string): boolean {
  const text = tidy(fragment);
  return text.includes("=") || (text !== "" && "backdrop".startsWith(text));
}

function damaged(field: string): never {
  throw new LinkError(`has a damaged “${field}” setting`);
}

function parseNumber(field: string, text: string, min: number, max: number): number {
  const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : damaged(field);
}

function parsePlace(id: string, text: string): Place {
  const parts = text.split("_");
  if (parts.length !== 3 && parts.length !== 7) damaged(id);
  const number = (index: number, min: number, max = MAX_OFFSET) => parseNumber(id, parts[index], min, max);
  const place = {
    x: number(0, -MAX_OFFSET),
    y: number(1, -MAX_OFFSET),
    z: Math.round(number(2, -MAX_OFFSET)),
  };
  if (parts.length === 3) return place;
  const anchor = CARDS.includes(parts[3]) ? parts[3] : damaged(id);
  return {
    ...place,
    setting: { anchor, width: number(4, 1), height: number(5, 1), overlap: number(6, 0, 100) },
  };
}

/** Throws a `LinkError`. */
export function parseLink(fragment: string): Shared {
  if (fragment.length > MAX_LENGTH) throw new LinkError("is too long");
  const fields = new URLSearchParams(tidy(fragment).replace(/[^a-z0-9]+$/, ""));
  const take = (name: string) => {
    const values = fields.getAll(name);
    fields.delete(name);
    return values.length > 1 ? damaged(name) : (values[0] as string | undefined);
  };
  const takeChoice = <T extends string>(name: string, choices: readonly T[], usual: T) => {
    const value = take(name) ?? usual;
    return choices.find((choice) => choice === value) ?? damaged(name);
  };

  const version = take("v");
  if (!version) throw new LinkError("is cut short or damaged");
  if (parseNumber("v", version, 1, Number.MAX_SAFE_INTEGER) > VERSION) {
    throw new LinkError("was made by a newer version of this page");
  }

  const backdrop = takeChoice("backdrop", BACKDROPS, DEFAULTS.backdrop);
  const look: Look = { preset: takeChoice("preset", PRESETS, DEFAULT_LOOK.preset) };
  for (const name of PROPERTY_NAMES) {
    const value = take(name);
    if (value !== undefined)
      look[name] = parseNumber(name, value, PROPERTIES[name].min, PROPERTIES[name].max);
  }
  const tint = take("tint");
  if (tint !== undefined) look.tint = /^[0-9a-f]{8}$/.test(tint) ? `#${tint}` : damaged("tint");
  for (const name of ATTRIBUTE_NAMES) {
    const allowed = ATTRIBUTES[name];
    if (!fields.has(name)) continue;
    look[name] = Array.isArray(allowed)
      ? takeChoice(name, allowed, "")
      : `${parseNumber(name, take(name) ?? "", 0, allowed.max)}`;
  }

  const layout: Places = {};
  for (const id of CARDS) {
    const place = take(id);
    if (place !== undefined) layout[id] = parsePlace(id, place);
  }

  if (fields.size > 0) throw new LinkError("has a setting that this page does not know");
  return { backdrop, look, layout };
}
