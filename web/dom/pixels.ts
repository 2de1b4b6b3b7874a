// Pixels, through a 2D canvas.

import { create } from "./nodes";
import { prefers } from "./preferences";

/** Browsers that resist fingerprinting add about this much noise to the pixels that a page reads. */
const NOISE = 8;

export const screenColorSpace = (): PredefinedColorSpace => (prefers("wideGamut") ? "display-p3" : "srgb");

export function scratchContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = create("canvas", { width, height }).getContext("2d", settings);
  if (!context) throw new Error("No 2D canvas");
  context.imageSmoothingQuality = "medium";
  return context;
}

/** The pixels of a source, drawn small. Throws a `SecurityError` for one from another origin. */
export function thumbnail(source: CanvasImageSource): Uint8ClampedArray {
  const size = 32;
  const context = scratchContext(size, size);
  context.drawImage(source, 0, 0, size, size);
  return context.getImageData(0, 0, size, size).data;
}

type Levels = Uint8ClampedArray | number[];

export const hasAlpha = (pixels: Levels): boolean => pixels.some((level, i) => i % 4 === 3 && level > NOISE);
export const hasHoles = (pixels: Levels): boolean =>
  pixels.some((level, i) => i % 4 === 3 && level < 255 - NOISE);
export const hasColor = (pixels: Levels): boolean =>
  hasAlpha(pixels) && pixels.some((level, i) => i % 4 < 3 && level > NOISE);

let truthful: boolean | undefined;

/** Some browsers answer every read with made-up pixels. */
export function readsTruly(): boolean {
  truthful ??= !hasAlpha(thumbnail(create("canvas")));
  return truthful;
}
