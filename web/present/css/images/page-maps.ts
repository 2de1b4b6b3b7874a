// The images that cards name in `bump` and `stain`. A filter in a `data:` address can load no other kind.

import { create } from "../../../dom/nodes";
import { memoryContext, remember } from "./paint";

const LARGEST_SIDE = 512;

const loaded = new Map<string, HTMLImageElement>();
let listener: () => void;

export function onMapLoaded(changed: () => void): void {
  listener = changed;
}

/** Empty until the image has loaded, and if it cannot. */
export function pageMap(src: string): string {
  if (!src) return "";
  const image = loaded.get(src) ?? create("img", { crossOrigin: "anonymous", src, onload: () => listener() });
  loaded.set(src, image);
  if (!image.complete || !image.naturalWidth) return "";
  return remember([src], () => {
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
      Math.min(side, LARGEST_SIDE),
    );
    const context = memoryContext(width, height);
    // Where a tint image is clear, it tints nothing.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    return context.canvas.toDataURL();
  });
}
