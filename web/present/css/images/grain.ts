import { grainReach } from "../../../look/optics";
import type { Look } from "../../../look/schema";
import { paint, remember } from "./paint";

/** In device pixels. */
const TILE = 96;

/** `noise` in shaders/card.frag, from -1 to 1. */
function noise(column: number, row: number): number {
  const hash = Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca77);
  return (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae3d) >>> 16) / 32767.5 - 1;
}

/** A background of black and white specks. Each moves mid grey by half its alpha, and no level by more than that. */
export function grainCss(look: Look): string {
  if (!look.grain) return "";
  const reach = grainReach(look);
  const tile = remember(["grain", reach], () =>
    paint(TILE, TILE, (u, v) => {
      const speck = noise(Math.floor(u * TILE), Math.floor(v * TILE));
      const level = Number(speck > 0);
      return [level, level, level, 1.8 * reach * Math.abs(speck)];
    }),
  );
  return `background:url(${tile}) 0 0/${TILE / devicePixelRatio}px;image-rendering:pixelated`;
}
