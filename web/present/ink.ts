// The colour of a card with `ink="auto"`.

import type { Tone } from "../core/api";

/** Declarations for the card, over a backdrop of this tone. With none, the page keeps its own colour. */
export function inkCss(tone: Tone): string {
  return tone ? `color:${tone > 0 ? "#111" : "#fff"}!important` : "";
}
