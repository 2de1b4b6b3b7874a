// Hands video and canvas pixels to the core.

import type { Texture } from "../core/api";
import { scratchContext } from "../dom/pixels";

export type Drawable = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

export interface UploadTarget {
  readonly texture: Texture;
  readonly maxSize: number;
  readonly colorSpace: PredefinedColorSpace;
}

export function naturalSize(source: Drawable | VideoFrame): [width: number, height: number] {
  if ("displayWidth" in source) return [source.displayWidth, source.displayHeight];
  if ("videoWidth" in source) return [source.videoWidth, source.videoHeight];
  if ("naturalWidth" in source) return [source.naturalWidth, source.naturalHeight];
  return [source.width, source.height];
}

/** Takes the source's pixels now, scaled down if they are more than a texture holds. */
export function upload(
  source: Drawable | VideoFrame,
  { texture, maxSize, colorSpace }: UploadTarget,
  webgl?: WebGLContextAttributes,
): void {
  const [width, height] = naturalSize(source);
  const shrink = maxSize / Math.max(width, height);
  if (shrink >= 1 && !("naturalWidth" in source)) {
    texture.upload(source, width, height, webgl);
    return;
  }
  const [across, down] = [width, height].map((length) => Math.floor(length * Math.min(1, shrink)) || 1);
  const context = scratchContext(across, down, { colorSpace });
  context.drawImage(source, 0, 0, across, down);
  texture.upload(context.canvas, across, down);
}
