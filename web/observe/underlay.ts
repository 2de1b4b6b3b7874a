// The HTML that lies between one card and the canvas.

import { grey, type Rgba, withAlpha } from "../dom/color";
import { area, contains, intersect, overlaps, type Rect, unite } from "../dom/rect";
import type { PaintedBox } from "./painted-boxes";
import { type PaintKey, paintOrder } from "./places";

/** An even colour under all of a card, such as a scrim or a section. */
interface Wash {
  readonly color: Rgba;
  readonly key: PaintKey;
}

export interface Underlay {
  /** Bounds of what needs blurring, in the stage. */
  readonly zone?: Rect;
  /** The area of the glass that it hides. */
  readonly hiddenArea: number;
  /** How much of the glass even colours hide, 0–1. Unset if there are none. */
  readonly wash?: number;
  /** Those colours, in paint order. */
  readonly washes: readonly Wash[];
  /** Some of it blends with or filters the glass. */
  readonly mixes: boolean;
}

export const NO_UNDERLAY: Underlay = { hiddenArea: 0, washes: [], mixes: false };

const withWash = (washes: readonly Wash[], { color = grey(0), cover, key = [] }: PaintedBox): Wash[] =>
  [...washes, { color: withAlpha(color, cover), key }].sort((a, b) => paintOrder(a.key, b.key));

/** Adds those of the boxes that are painted under a card. With no `key`, its paint order is not known. */
export function addToUnderlay(
  underlay: Underlay,
  boxes: readonly PaintedBox[],
  bounds: Rect,
  key: PaintKey | undefined,
): Underlay {
  let result = underlay;
  for (const box of boxes) {
    if (!overlaps(box.rect, bounds) || (key && box.key && paintOrder(box.key, key) > 0)) continue;
    const { zone, hiddenArea, wash = 0, mixes } = result;
    const part = intersect(box.rect, bounds);
    result =
      box.even && !box.mixes && contains(box.even, bounds)
        ? { ...result, wash: wash + box.cover * (1 - wash), washes: withWash(result.washes, box) }
        : {
            ...result,
            zone: unite(zone, part),
            hiddenArea: hiddenArea + box.cover * area(part),
            mixes: mixes || box.mixes,
          };
  }
  return result;
}
