// Version 1 of the share link, described in docs/demo.md. Links already shared must keep opening: add a
// version, never change this one.
import { BACKDROPS, type BackdropName } from "./backdrop";
import { CARDS, type Layout } from "./layout";
import { DEFAULT_LOOK, type Look, PRESETS, PROPERTIES, PROPERTY_NAMES } from "./look";

const VERSION = 1;
const MAX_LENGTH = 4096;
const MAX_OFFSET = 1_000_000;

export interface Shared {
  backdrop: BackdropName;
  look: Look;
  layout: Layout;
}

export const DEFAULTS: Shared = { backdrop: "scene", look: DEFAULT_LOOK, layout: {} };

/** Its message ends the sentence "This link…", and never quotes the link. */
export class LinkError extends Error {}

export function formatLink({ backdrop, look, layout }: Shared): string {
  const fields = new URLSearchParams({ backdrop });
  for (const [name, value] of Object.entries(look)) fields.set(name, String(value).replace("#", ""));
  for (const [id, place] of Object.entries(layout)) fields.set(id, place.join("_"));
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
    .replace(/[?&](?:utm_\w+|fbclid|gclid)=[^&]*/g, "")
    .replace(/[^a-z0-9]+$/, "");
}

function damaged(field: string): never {
  throw new LinkError(`has a damaged “${field}” setting`);
}

function parseNumber(field: string, text: string, min: number, max: number): number {
  const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : damaged(field);
}

/** Null for a fragment that is no share link, such as a section's anchor. Throws a `LinkError`. */
export function parseLink(fragment: string): Shared | null {
  if (fragment.length > MAX_LENGTH) throw new LinkError("is too long");
  const text = tidy(fragment);
  if (!text.includes("=")) return null;

  const fields = new URLSearchParams(text);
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

  const layout: Layout = {};
  for (const id of CARDS) {
    const place = take(id)
      ?.split("_")
      .map((part) => parseNumber(id, part, -MAX_OFFSET, MAX_OFFSET));
    if (place) layout[id] = place.length === 3 ? [place[0], place[1], Math.round(place[2])] : damaged(id);
  }

  if (fields.size > 0) throw new LinkError("has a setting that this page does not know");
  return { backdrop, look, layout };
}
