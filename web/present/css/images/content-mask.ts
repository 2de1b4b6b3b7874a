// Where the contrast limit acts, as shaders/content.glsl has it.

import { bottom, type Rect, right } from "../../../dom/rect";
import type { Size } from "../../../look/optics";
import { paint, remember } from "./paint";

const REACH = 200;
/** The mask is smooth, so one of its pixels serves this many each way. */
const CELL = 6;

/** Its alpha is 1 on the content, and fades around it. */
export const contentMask = (content: readonly Rect[], { width, height }: Size): string =>
  remember([content, width, height], () =>
    paint(Math.min(width / CELL, 256), Math.min(height / CELL, 256), (u, v) => {
      const [x, y] = [u * width, v * height];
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
