// A look's optics at a card's size, as `setOptics` in src/frostpane/glass/placement.cpp has them.
// tests/browser/one-material.test.js holds the two to each other.

import type { Look } from "./schema";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Optics {
  readonly bevel: number;
  readonly refraction: number;
  readonly shadowAlpha: number;
  readonly shadowSpread: number;
}

export const isProgressive = ({ blur, blurEnd }: Look): boolean => blurEnd >= 0 && blurEnd !== blur;

/** Whether it moves what is seen through it. */
export const bends = (look: Look): boolean =>
  look.bevel * look.refraction + look.stain > 0 || look.magnify !== 1;

/** Whether it has a lens, light or texture, which are more than a blur and a colour. */
export const hasOptics = (look: Look): boolean =>
  bends(look) || look.bump + look.highlight + look.shadow + look.grain > 0 || isProgressive(look);

/** How far grain moves a level each way. */
export const grainReach = ({ grain }: Look): number => 0.08 * grain;

export function opticsOf(look: Look, { width, height }: Size): Optics {
  const side = Math.min(width, height);
  const bevel = Math.min(look.bevel, look.bevelLimit * side);
  return {
    bevel,
    refraction: bevel && Math.min(look.refraction, look.refractionLimit * side),
    shadowAlpha: 0.5 * look.shadow,
    shadowSpread: Math.min(0.18 * side, 26),
  };
}
