import { parseColor, type Rgba, withAlpha } from "../../dom/color";

/** The colour is read apart from its alpha: a canvas premultiplies, which would round a faint one's channels. */
export const parseTint = (colour: string): Rgba =>
  withAlpha(parseColor(`rgb(from ${colour} r g b / 1)`), parseColor(colour)[3]);

/** As `#rrggbbaa`. */
export function formatTint(levels: readonly number[]): string {
  const bytes = levels.map((level) => Math.round(255 * level));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
