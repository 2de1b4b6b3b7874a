// Computed pictures as `data:` addresses, which a filter can show in the very frame that asks for them.

import { scratchContext } from "../../../dom/pixels";

const MOST_KEPT = 64;

const kept = new Map<string, string>();

/** Equal cards share a picture. `key` holds all that it depends on. */
export function remember(key: unknown[], make: () => string): string {
  const name = JSON.stringify(key);
  const address = kept.get(name) ?? make();
  // A map lists its keys by age, so this drops the one that was used longest ago.
  kept.delete(name);
  kept.set(name, address);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return address;
}

/** In memory, since reading pixels back from the GPU would stall it. */
export const memoryContext = (width: number, height: number): CanvasRenderingContext2D =>
  scratchContext(width, height, { willReadFrequently: true });

/** `colorAt` takes a pixel's centre, each way from 0 to 1, and gives RGBA from 0 to 1. */
export function paint(
  columns: number,
  rows: number,
  colorAt: (u: number, v: number) => readonly number[],
): string {
  const image = new ImageData(Math.ceil(columns), Math.ceil(rows));
  const { width, height, data } = image;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt((x + 0.5) / width, (y + 0.5) / height);
      for (let channel = 0; channel < 4; channel++) data[at++] = 255 * color[channel];
    }
  }
  const context = memoryContext(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas.toDataURL();
}

/** A shift from -1 to 1 each way, as a displacement map has it. */
export const shiftColor = (x: number, y: number): number[] => [
  (128 + 127 * x) / 255,
  (128 + 127 * y) / 255,
  0,
  1,
];
