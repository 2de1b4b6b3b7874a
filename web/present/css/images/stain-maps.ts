// The maps of `stained` as `data:` addresses, since a filter in such an address can load no other kind.

import { create } from "../../../dom/nodes";
import { memoryContext, remember } from "./paint";
import type * as Tiles from "./stain-tiles";

const LARGEST_SIDE = 512;

const loaded = new Map<string, HTMLImageElement>();
let tiles: typeof Tiles | undefined;
let listener: () => void;

export function onMapLoaded(changed: () => void): void {
  listener = changed;
}

/** The built-in maps, which only a stained card downloads. Unset until then. */
export function builtInTiles(): typeof Tiles | undefined {
  if (!tiles)
    import("./stain-tiles").then((module) => {
      tiles = module;
      listener();
    });
  return tiles;
}

/** An image that a card names in `bump` or `stain`. Empty until the image has loaded, and if it cannot. */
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
