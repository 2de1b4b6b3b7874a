// Chooses the window that the core works on, and the part of it that the canvas covers.

import type { Rect } from "../../core/types";
import {
  area,
  clamp,
  contains,
  fromEdges,
  grow,
  intersect,
  localRect,
  mapRect,
  rounded,
  scaled,
} from "../../dom/rect";
import { screenRect } from "../../dom/viewport";
import type { Space } from "../layout/geometry";

/** The window moves in steps of this many device pixels, which keeps the blur's grid in place. */
const WINDOW_STEP = 256;
const CANVAS_STEP = 32;

export interface View {
  /** Device pixels to one of the stage's CSS pixels. */
  readonly ratio: number;
  /** The stage and the window, in device pixels. */
  readonly stage: Rect;
  readonly window: Rect;
}

/** From the stage's CSS pixels to the window. */
export function toWindow(rect: Rect, { ratio, window }: View): Rect {
  const { x, y, width, height } = scaled(rect, ratio);
  return { x: x - window.x, y: y - window.y, width, height };
}

/**
 * Returns `old` itself for as long as it will do. `margin` is how far past the screen the window must go, in
 * device pixels; with none the window is the screen, and is mirrored at its edges.
 */
export function chooseView(space: Space, ratio: number, margin: number, maxSize: number, old?: View): View {
  const size = (length: number) => Math.max(1, Math.round(length * ratio));
  const stage = fromEdges(0, 0, size(space.width), size(space.height));
  const screen = scaled(mapRect(space.inverse, screenRect()), ratio);
  // The screen, or its place when the stage is scrolled fully in.
  const x = clamp(screen.x, 0, stage.width - screen.width);
  const y = clamp(screen.y, 0, stage.height - screen.height);
  const seen = intersect({ ...screen, x, y }, stage);
  const needed = intersect(grow(seen, margin), stage);

  const span = (start: number, length: number, whole: number) => {
    const steps = Math.ceil((length + 2 * margin) / WINDOW_STEP) + 1;
    const from = Math.floor(Math.max(0, start - margin) / WINDOW_STEP) * WINDOW_STEP;
    return whole <= steps * WINDOW_STEP ? [0, whole] : [from, Math.min(whole, from + steps * WINDOW_STEP)];
  };
  const [left, toX] = span(seen.x, seen.width, stage.width);
  const [top, toY] = span(seen.y, seen.height, stage.height);
  const window = margin ? fromEdges(left, top, toX, toY) : rounded(seen);
  // BlurPlan::widestMixedWindow.
  if (Math.max((window.width * 8) / 5, window.height) > maxSize) {
    return chooseView(space, ratio * 0.75, margin * 0.75, maxSize, old);
  }

  const sameStage = old?.ratio === ratio && contains(old.stage, stage) && contains(stage, old.stage);
  const stillFits =
    sameStage && contains(old.window, needed) && area(old.window) <= (margin ? 2 : 1) * area(window);
  return stillFits ? old : { ratio, stage, window };
}

/** A canvas around `drawn` that keeps its size while it can, since moving one is cheap and resizing is not. */
export function fitOutput(drawn: Rect, { window }: View, old?: Rect): Rect {
  const fit = (start: number, length: number, whole: number, oldStart = 0, oldLength = 0) => {
    const snug = (Math.floor(length / CANVAS_STEP) + 1) * CANVAS_STEP;
    const keeps = length <= oldLength && oldLength <= snug * 1.5 + 2 * CANVAS_STEP;
    // One that had to grow is likely to grow again.
    const roomy = length > oldLength && oldLength ? snug + 2 * CANVAS_STEP : snug;
    const size = Math.min(whole, keeps ? oldLength : roomy);
    return [clamp(clamp(oldStart, start + length - size, start), 0, whole - size), size];
  };
  const inside = intersect(drawn, localRect(window));
  const [x, width] = fit(inside.x, inside.width, window.width, old?.x, old?.width);
  const [y, height] = fit(inside.y, inside.height, window.height, old?.y, old?.height);
  return { x, y, width, height };
}
