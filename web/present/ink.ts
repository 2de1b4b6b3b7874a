// The colour of a card with `ink="auto"`.

import type { Tone } from "../core/api";

/**
 * Declarations for the card, over a backdrop of this tone. Links and fields follow the scheme. With no tone, the page
 * keeps its own colours.
 */
export function inkCss(tone: Tone): string {
  const [color, scheme] = tone > 0 ? ["#111", "light"] : ["#fff", "dark"];
  return tone ? `color:${color}!important;color-scheme:${scheme}!important` : "";
}
