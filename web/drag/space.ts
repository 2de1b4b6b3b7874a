// Geometry in a card's *offset space*: the pixels that its `x` and `y` count, before any ancestor's transform.

import type { Bounds } from "../core/api";
import type { Point } from "../dom/rect";
import { clamp } from "../dom/rect";
import { TOP_LAYER } from "../dom/support";
import { transformOf } from "../dom/transform";
import { lineage } from "../dom/tree";
import { viewportRect, zoomOf } from "../dom/viewport";

export interface OffsetSpace {
  /** From offsets to the viewport. Only its linear part is used. */
  readonly matrix: DOMMatrix;
  /** The box that the card stays in; null is the viewport. */
  readonly arena: HTMLElement | null;
}

/** Two decimals, and no negative zero, so that a saved layout reads well and edges that meet are equal. */
const tidy = (value: number) => Math.round(value * 100) / 100 + 0;

export const within = ({ x, y }: Point, bounds: Bounds): Point => ({
  x: tidy(clamp(x, bounds.minX, bounds.maxX)),
  y: tidy(clamp(y, bounds.minY, bounds.maxY)),
});

export const scrolls = (element: Element) =>
  (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) &&
  /auto|scroll/.test(getComputedStyle(element).overflow);

export function spaceOf(card: HTMLElement, stage: HTMLElement | null): OffsetSpace {
  const matrix = new DOMMatrix().scale(card.currentCSSZoom ?? zoomOf(card));
  let arena: HTMLElement | null | undefined;
  let inTopLayer = false;
  for (const element of lineage(card) as HTMLElement[]) {
    const style = getComputedStyle(element);
    if (element !== card && !inTopLayer) {
      matrix.preMultiplySelf(transformOf(style));
      const isBox = element === stage || (scrolls(element) && !element.matches("html,body"));
      if (arena === undefined && isBox) arena = element;
    }
    if (style.position === "fixed") arena ??= null;
    inTopLayer ||= element.matches(TOP_LAYER);
  }
  const { a, b, c, d } = matrix;
  return { matrix: new DOMMatrix([a, b, c, d, 0, 0]), arena: arena ?? null };
}

/** Where a card can go. */
export interface Room {
  readonly bounds: Bounds;
  /** The offset that would put the card's centre on this point of the viewport. */
  centredOn(clientX: number, clientY: number): Point;
}

/** Measures a card that is shown at `offset`. Null if the card or its arena is not shown. */
export function measure(card: HTMLElement, offset: Point, { matrix, arena }: OffsetSpace): Room | null {
  const inverse = matrix.inverse();
  const upright = Math.abs(matrix.b) + Math.abs(matrix.c) < 1e-6;
  const boxOf = (element: HTMLElement | null) => {
    const { clientWidth, clientHeight } = document.documentElement;
    const { x, y, width, height } = element
      ? viewportRect(element)
      : new DOMRect(0, 0, clientWidth, clientHeight);
    const centre = inverse.transformPoint({ x: x + width / 2, y: y + height / 2 });
    // A turned box is smaller than the rectangle around it.
    return element && !upright
      ? { centre, width: element.offsetWidth, height: element.offsetHeight }
      : { centre, width: Math.abs(width * inverse.a), height: Math.abs(height * inverse.d) };
  };
  const inner = boxOf(card);
  const outer = boxOf(arena);
  if (!(inner.width + inner.height > 0 && outer.width * outer.height > 0)) return null;

  const range = (axis: "x" | "y", size: "width" | "height", [before, after]: Insets) => {
    const centred = offset[axis] + outer.centre[axis] - inner.centre[axis];
    const spare = (outer[size] - inner[size]) / 2;
    const ends = [centred - spare + before * outer[size], centred + spare - after * outer[size]];
    // A card larger than its arena slides until an edge meets the arena's.
    return [Math.min(...ends), Math.max(...ends)];
  };
  const [minX, maxX] = range("x", "width", insets(arena, "Left", "Width"));
  const [minY, maxY] = range("y", "height", insets(arena, "Top", "Height"));
  return {
    bounds: { minX, minY, maxX, maxY },
    centredOn(clientX, clientY) {
      const { x, y } = inverse.transformPoint({ x: clientX, y: clientY });
      return { x: offset.x + x - inner.centre.x, y: offset.y + y - inner.centre.y };
    },
  };
}

type Insets = [before: number, after: number];

/** From the arena's border box to the ends of what it can show, as shares of that box. */
function insets(arena: HTMLElement | null, side: "Left" | "Top", size: "Width" | "Height"): Insets {
  if (!arena) return [0, 0];
  let start = arena[`client${side}`];
  let length = arena[`client${size}`];
  if (scrolls(arena)) {
    const hidden = arena[`scroll${size}`] - length;
    const fromEnd = side === "Left" && getComputedStyle(arena).direction === "rtl";
    start -= arena[`scroll${side}`] + (fromEnd ? hidden : 0);
    length += hidden;
  }
  const whole = arena[`offset${size}`];
  return [start / whole, 1 - (start + length) / whole];
}
