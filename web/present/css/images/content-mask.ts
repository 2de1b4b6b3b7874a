// Where the contrast limit acts, as shaders/content.glsl has it.

import { bottom, grow, intersect, localRect, type Rect, right, rounded, unite } from "../../../dom/rect";
import type { Size } from "../../../look/optics";
import { paint, remember } from "./paint";

const REACH = 200;
/** The mask is smooth, so one of its pixels serves this many each way. */
const CELL = 6;

/** The part of a card that the mask reaches. The browser works out the shade nowhere else. */
export const maskedPart = (content: readonly Rect[], size: Size): Rect =>
  intersect(rounded(grow(content.reduce(unite, content[0] ?? localRect(size)), REACH)), localRect(size));

/** Its alpha is 1 on the content, and fades around it. It covers `part` of the card. */
export const contentMask = (content: readonly Rect[], { x: left, y: top, width, height }: Rect): string =>
  remember([content, left, top, width, height], () =>
    paint(Math.min(width / CELL, 256), Math.min(height / CELL, 256), (u, v) => {
      const [x, y] = [left + u * width, top + v * height];
      let free = 1;
      for (const rect of content) {
        const away = Math.hypot(
          Math.max(rect.x - x, x - right(rect), 0),
          Math.max(rect.y - y, y - bottom(rect), 0),
        );
        const squared = Math.min(1, (away / REACH) ** 2);
        free *= 1 - (1 - squared) ** 2 / (1 + 9 * squared);
      }
      return [0, 0, 0, 1 - free];
    }),
  );
