// The filters and colours of CSS glass, and what keeps text readable on it.

import { cssColor, grey, luminance, over, type Rgba, withAlpha, worstRatio } from "../../dom/color";
import type { Look } from "../../look/schema";
import type { CardStyle } from "../../observe/card-style";

/** Room for 8-bit rounding. */
const HEADROOM = 1.02;

/** The least amount from 0 to 1 that is enough, or 1. */
function least(enough: (amount: number) => boolean): number {
  if (enough(0)) return 0;
  let [low, high] = [0, 1];
  while (high - low > 0.002) {
    const middle = (low + high) / 2;
    if (enough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** Ink at this luminance has the same ratio against black and white. */
const CROSSOVER = 0.179;

export interface Coat {
  /** Filter functions to follow any saturation. */
  readonly limiter: string;
  readonly tint: Rgba;
  /** The ratio that holds over any backdrop. */
  readonly ratio: number;
}

/**
 * The tint, made strong enough for the contrast over any backdrop. With `limit`, a filter first cuts off the
 * levels that are too near the ink and leaves the others alone, which looks much like WebGL glass.
 * `room` moves all levels that share further from the ink beforehand.
 */
export function coatFor({ ink, look: { contrast } }: CardStyle, tint: Rgba, limit: boolean, room = 0): Coat {
  const side = luminance(ink) > CROSSOVER ? 0 : 1;
  const worst = (coat: Rgba, cut: number) =>
    worstRatio(ink, over(coat, grey(side * cut)), over(coat, grey(1 - (1 - side) * cut)));
  const holds = (coat: Rgba, cut: number) => contrast <= 1 || worst(coat, cut) >= contrast * HEADROOM;
  const cut = limit
    ? Math.min(
        0.9,
        least((amount) => holds(tint, amount)),
      )
    : 0;
  const strengthened = (amount: number) => over(grey(side, amount), tint);
  const coat = strengthened(least((amount) => holds(strengthened(amount), cut)));

  // Each function clamps its result. Less saturation around them spares deep colours; any less, and
  // bright ones would be cut to grey.
  const flip = side ? "invert()" : "";
  const limiter = `saturate(.64)${flip}brightness(${(1 - room) / (1 - cut)})brightness(${1 - cut})${flip}saturate(1.5625)`;
  return { limiter: cut ? limiter : "", tint: coat, ratio: worst(coat, cut) };
}

/** For people who ask for less transparency. */
export function solidTint({ ink, look }: CardStyle): Rgba {
  return over(look.tint, grey(luminance(ink) > CROSSOVER ? 0.08 : 0.97));
}

/** A likeness of the highlight and the shadow, so that neither blinks out when CSS glass takes over. */
export function rimOf({ highlight, shadow }: Look): string[] {
  const line = `rgb(255 255 255/${0.3 * highlight})`;
  const layers = [
    `inset 0 0 0 1px ${line}`,
    `inset 1px 1px ${line}`,
    `0 9px 22px rgb(0 0 0/${0.4 * shadow})`,
  ];
  return highlight || shadow ? layers : [];
}

export const blurOf = ({ blur, blurEnd: end }: Look) => `blur(${end < 0 ? blur : (blur + end) / 2}px)`;
export const saturate = (amount: number) => (amount === 1 ? "" : `saturate(${amount})`);

/** A tint that is painted above the card's own background colour, mixed so that it seems to lie under it. */
export function tintAbove(background: Rgba, tint: Rgba): string {
  return cssColor(withAlpha(over(background, withAlpha(tint, 1)), tint[3]));
}
