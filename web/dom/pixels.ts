// Pixels, through a 2D canvas.

import { create } from "./nodes";

/** The pixels of a source, drawn small. Throws a `SecurityError` for one from another origin. */
export function thumbnail(source: CanvasImageSource): Uint8ClampedArray {
  const size = 32;
  const context = scratchContext(size, size);
  context.drawImage(source, 0, 0, size, size);
  return context.getImageData(0, 0, size, size).data;
}

export const hasHoles = (pixels: Uint8ClampedArray) => pixels.some((level, i) => i % 4 === 3 && level < 250);

export function scratchContext(
  width: number,
  height: number,
  willReadFrequently = false,
): CanvasRenderingContext2D {
  const context = create("canvas", { width, height }).getContext("2d", { willReadFrequently });
  if (!context) throw new Error("No 2D canvas");
  context.imageSmoothingQuality = "medium";
  return context;
}
