// The leaded panes of shaders/stain_textures.frag.

import { clamp } from "../../../dom/rect";
import { paint, remember, shiftColor } from "./paint";

/** In CSS pixels. */
export const STAIN_TILE = 320;
const CELLS = 6;
const TURN = 2 * Math.PI;
/** Amber, rose, sea green, cobalt and near-clear. */
const COLORS = [
  [1, 0.72, 0.25],
  [1, 0.42, 0.5],
  [0.3, 0.9, 0.85],
  [0.42, 0.58, 1],
  [0.95, 0.9, 0.85],
];

interface Pane {
  readonly x: number;
  readonly y: number;
  readonly random: number[];
}

function paneOf(column: number, row: number): Pane {
  const index = ((column + CELLS) % CELLS) * 7 + ((row + CELLS) % CELLS) * 131 + 17;
  const random = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d].map((factor) => {
    const hash = Math.imul(index, factor);
    return (Math.imul(hash ^ (hash >>> 15), 0x27d4eb2f) >>> 16) / 65535;
  });
  return { x: column + 0.15 + 0.7 * random[0], y: row + 0.15 + 0.7 * random[1], random };
}

/** For each cell, the panes of the 3×3 cells around it. */
const NEIGHBOURS = Array.from({ length: CELLS ** 2 }, (_, cell) =>
  Array.from({ length: 9 }, (_, i) =>
    paneOf((cell % CELLS) + (i % 3) - 1, Math.floor(cell / CELLS) + Math.floor(i / 3) - 1),
  ),
);

/** A point's pane, its distance to the lead, and the slope of the glass towards the lead. */
function paneAt(u: number, v: number) {
  const [x, y] = [u * CELLS, v * CELLS];
  const panes = NEIGHBOURS[Math.floor(y) * CELLS + Math.floor(x)];
  const squared = (pane: Pane) => (pane.x - x) ** 2 + (pane.y - y) ** 2;
  const own = panes.reduce((best, pane) => (squared(pane) < squared(best) ? pane : best));
  let [toLead, bulgeX, bulgeY] = [9, 0, 0];
  for (const other of panes) {
    if (other === own) continue;
    const apart = Math.sqrt((other.x - own.x) ** 2 + (other.y - own.y) ** 2);
    const away = (squared(other) - squared(own)) / (2 * apart);
    const pull = Math.exp(-14 * away) / apart;
    toLead = Math.min(toLead, away);
    bulgeX += pull * (other.x - own.x);
    bulgeY += pull * (other.y - own.y);
  }
  return { random: own.random, toLead, bulgeX, bulgeY };
}

export const bumpTile = (): string =>
  remember(["bump"], () =>
    paint(STAIN_TILE / 2, STAIN_TILE / 2, (u, v) => {
      const { random, bulgeX, bulgeY } = paneAt(u, v);
      const slope = (along: number, across: number, tilt: number, bulge: number) => {
        const ripple = Math.sin(TURN * (17 * along + tilt) + 2.2 * Math.sin(TURN * 7 * across));
        return clamp(0.6 * (tilt - 0.5) + 0.12 * ripple - 0.7 * bulge, -1, 1);
      };
      return shiftColor(slope(u, v, random[0], bulgeX), -slope(v, u, random[1], bulgeY));
    }),
  );

export const stainTile = (): string =>
  remember(["stain"], () =>
    paint(STAIN_TILE, STAIN_TILE, (u, v) => {
      const { random, toLead } = paneAt(u, v);
      const depth = 0.5 + 0.4 * Math.exp(-6 * toLead);
      const lead = 0.6 + 0.4 * clamp((toLead - 0.008) / 0.014, 0, 1);
      return [...COLORS[Math.floor(random[2] * 4.999)].map((level) => lead * (1 + (level - 1) * depth)), 1];
    }),
  );
