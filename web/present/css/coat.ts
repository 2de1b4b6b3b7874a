// The filters and colours that CSS glass and the veil are made of.

import { cssColor, over, type Rgba, withAlpha } from "../../dom/color";
import type { Look } from "../../look/schema";

export const blurOf = ({ blur, blurEnd: end }: Look) => `blur(${end < 0 ? blur : (blur + end) / 2}px)`;
export const saturate = (amount: number) => (amount === 1 ? "" : `saturate(${amount})`);

/** A tint that is painted above the card's own background colour, mixed so that it seems to lie under it. */
export function tintAbove(background: Rgba, tint: Rgba): string {
  return cssColor(withAlpha(over(background, withAlpha(tint, 1)), tint[3]));
}
