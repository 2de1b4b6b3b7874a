import type { Stats } from "./api";

export const NO_STATS: Stats = {
  frames: 0,
  grabs: 0,
  blurPasses: 0,
  drawCalls: 0,
  textureBytes: 0,
  backdropBytes: 0,
};
