// Loads the parts of CSS glass that are made of images, once for the page, and only for a card that will show them.

import { create } from "../../dom/nodes";
import { drawsSvgBackdrops } from "../../dom/support";
import { bends } from "../../look/optics";
import type { Look } from "../../look/schema";
import type * as ImageParts from "./images/index";

export type Images = typeof ImageParts;

const EMPTY_IMAGE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";

let code: Promise<Images | undefined> | undefined;
let asked = false;
let images: Images | undefined;

export const usesImages = (look: Look): boolean =>
  look.grain > 0 || (drawsSvgBackdrops && (look.contrast > 1 || bends(look)));

export function fetchImageCode(): Promise<Images | undefined> {
  code ??= import("./images/index").catch(() => undefined);
  return code;
}

async function load(changed: () => void): Promise<void> {
  // Rejects under a policy that forbids `data:` images, which the browser logs.
  await create("img", { src: EMPTY_IMAGE }).decode();
  images = await fetchImageCode();
  images?.onMapLoaded(changed);
  changed();
}

/** Unset until they have loaded, and for good if they cannot. `changed` is called whenever they have more to give. */
export function loadImages(changed: () => void, needed: boolean): Images | undefined {
  if (needed && !asked) load(changed).catch(() => {});
  asked ||= needed;
  return images;
}
