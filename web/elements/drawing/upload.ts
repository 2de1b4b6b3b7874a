// Hands video and canvas pixels to the core.

import type { Texture } from "../../core/types";
import { scratchContext } from "../../dom/pixels";

export type Drawable = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export interface Target {
  readonly texture: Texture;
  readonly maxSize: number;
}

export function naturalSize(source: Drawable | VideoFrame): [width: number, height: number] {
  if ("displayWidth" in source) return [source.displayWidth, source.displayHeight];
  if (source instanceof HTMLVideoElement) return [source.videoWidth, source.videoHeight];
  if (source instanceof HTMLImageElement) return [source.naturalWidth, source.naturalHeight];
  return [source.width, source.height];
}

/** Takes the source's pixels now, scaled down if they are more than a texture holds. */
export function upload(
  source: Drawable | VideoFrame,
  { texture, maxSize }: Target,
  webgl?: WebGLContextAttributes,
): void {
  const [width, height] = naturalSize(source);
  const shrink = maxSize / Math.max(width, height);
  if (shrink >= 1 && !(source instanceof HTMLImageElement)) {
    texture.upload(source, width, height, webgl);
    return;
  }
  const [across, down] = [width, height].map((length) => Math.floor(length * Math.min(1, shrink)) || 1);
  const context = scratchContext(across, down);
  context.drawImage(source, 0, 0, across, down);
  texture.upload(context.canvas, across, down);
}
