// The lens of shaders/optics.glsl as a displacement map.

import { lengthPair } from "../../../dom/values";
import type { Size } from "../../../look/optics";
import { paint, remember, shiftColor } from "./paint";

/** The compositor is sent the map in every frame, so a large card's is drawn small and stretched. */
const MOST_PIXELS = 120_000;
const FLAT = shiftColor(0, 0);

/** Clockwise from the top left. The lens has wider corners than its bevel, or it would crease along their diagonals. */
function lensRadii(radii: readonly string[], { width, height }: Size, bevel: number): number[][] {
  const [a, b, c, d] = radii.map((radius) => lengthPair(radius, width, height));
  const across = Math.max(a[0] + b[0], c[0] + d[0]) / width;
  const excess = Math.max(1, across, Math.max(a[1] + d[1], b[1] + c[1]) / height);
  const least = Math.min(1.5 * bevel, width / 2, height / 2);
  return [a, b, c, d].map((corner) => corner.map((radius) => Math.max(radius / excess, least)));
}

/** How deep a point is inside a corner and its two sides, and the inward normal. It is `x` and `y` from those sides. */
function depthAt(x: number, y: number, [radiusX, radiusY]: number[]): number[] {
  if (x >= radiusX || y >= radiusY) return x < y ? [x, 1, 0] : [y, 0, 1];
  // First-order distance to the ellipse, which is exact on it.
  const [u, v] = [1 - x / radiusX, 1 - y / radiusY];
  const level = Math.hypot(u, v);
  const slope = Math.hypot(u / radiusX, v / radiusY);
  return [(level * (1 - level)) / slope, u / radiusX / slope, v / radiusY / slope];
}

/** A shift of 1 is the card's whole refraction. */
export function lensMap(radii: readonly string[], { width, height }: Size, bevel: number): string {
  return remember([radii, width, height, bevel], () => {
    const corners = lensRadii(radii, { width, height }, bevel);
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    return paint(width * scale, height * scale, (u, v) => {
      let [least, color] = [bevel, FLAT];
      for (let corner = 0; corner < 4; corner++) {
        const [signX, signY] = [corner % 3 ? -1 : 1, corner < 2 ? 1 : -1];
        const [x, y] = [width * (signX > 0 ? u : 1 - u), height * (signY > 0 ? v : 1 - v)];
        if (Math.min(x, y) >= least && (x >= corners[corner][0] || y >= corners[corner][1])) continue;
        const [depth, normalX, normalY] = depthAt(x, y, corners[corner]);
        if (depth >= least) continue;
        const curve = Math.min(1, 1 - depth / bevel);
        const bend = (1 - Math.sqrt(1 - 0.84 * curve * curve)) / 0.6;
        [least, color] = [depth, shiftColor(bend * normalX * signX, bend * normalY * signY)];
      }
      return color;
    });
  });
}
