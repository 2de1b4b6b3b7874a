// Finds the pixels in which a page differs from its twin by more than glass is allowed to.
import { Pixels } from "../browser/support/pixels.js";
import { TINT_ALPHA } from "./pages/parts.js";

/** Engines approximate `blur()`, and round at each pass. */
const LEVELS = 9;
/** For a wider blur Chromium shrinks the picture first, and the twin's stripes alias. */
const [SHRUNK_SIGMA, ALIAS_LEVELS] = [4, 12];
/** What frost leaves in the local mean of a picture. */
const MEAN_LEVELS = 18;
const MEAN_RADIUS = 9;
/** Fewer than a 16px corner holds. */
export const STRAY_PIXELS = 10;

/** The share of a Gaussian that lies more than `sigmas` to one side, by the logistic approximation. */
const tail = (sigmas) => 1 / (1 + Math.exp(1.702 * sigmas));

/** For each side of a convex quadrilateral, a function that gives a point's distance inside it. */
function sidesOf(corners) {
  const middle = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  return corners.map(([x0, y0], i) => {
    const [x1, y1] = corners[(i + 1) % 4];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const signed = (x, y) => ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length;
    const inward = Math.sign(signed(...middle));
    return { length, depth: (x, y) => inward * signed(x, y) };
  });
}

/**
 * The two ways in which glass may be better than its twin, for each pixel:
 * - `bleed`: the levels that colour from beyond the card's visible edge can add, by its share of the kernel;
 * - `seesMore`: frost survives a backdrop root, so only the local mean has to agree.
 */
function allowancesOf(cards, { width, height }) {
  const bleed = new Float32Array(width * height);
  const seesMore = new Uint8Array(width * height);
  for (const card of cards) {
    if (card.renderer !== "webgl2" && !card.seesMore) continue;
    const sides = sidesOf(card.corners);
    const sigma = card.sigma * Math.max(1, ...sides.map(({ length }, i) => length / card.size[i % 2]));
    const range = 255 * (card.tinted ? 1 - TINT_ALPHA : 1);
    for (let i = 0; i < bleed.length; i++) {
      const [x, y] = [(i % width) + 0.5, Math.floor(i / width) + 0.5];
      if (!sides.every(({ depth }) => depth(x, y) > -1)) continue;
      const depths = sides.map(({ depth }) => depth(x, y));
      for (const [side, edge] of Object.entries({ left: x, right: x, top: y, bottom: y })) {
        depths.push(Math.min(...card.clips.map((clip) => Math.abs(edge - clip[side]))));
      }
      const inside = depths.reduce((share, depth) => share * (1 - tail(depth / sigma)), 1);
      bleed[i] += range * (1 - inside) + (sigma > SHRUNK_SIGMA ? ALIAS_LEVELS : 0);
      if (card.seesMore) seesMore[i] = 1;
    }
  }
  return { bleed, seesMore };
}

/** How far a level of `a` lies outside those of `b` within a pixel. Antialiasing and snapping stay inside. */
function excess(a, b, x, y, channel) {
  const level = a.data[4 * (y * a.width + x) + channel];
  let [low, high] = [255, 0];
  for (let row = Math.max(0, y - 1); row <= Math.min(a.height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(a.width - 1, x + 1); column++) {
      const other = b.data[4 * (row * a.width + column) + channel];
      [low, high] = [Math.min(low, other), Math.max(high, other)];
    }
  }
  return Math.max(low - level, level - high);
}

/** The mean of the signed difference around a pixel, under a tent. */
function meanDifference(a, b, x, y, channel) {
  let [sum, total] = [0, 0];
  for (let row = Math.max(0, y - MEAN_RADIUS); row <= Math.min(a.height - 1, y + MEAN_RADIUS); row++) {
    for (
      let column = Math.max(0, x - MEAN_RADIUS);
      column <= Math.min(a.width - 1, x + MEAN_RADIUS);
      column++
    ) {
      const weight = (MEAN_RADIUS + 3 - Math.abs(row - y)) * (MEAN_RADIUS + 3 - Math.abs(column - x));
      const at = 4 * (row * a.width + column) + channel;
      sum += weight * (a.data[at] - b.data[at]);
      total += weight;
    }
  }
  return Math.abs(sum / total);
}

/** The indices of the wrong pixels. `cards` is the page's survey. */
export function wrongPixels(ours, twin, cards) {
  const wrong = [];
  let allowed;
  const isWrong = (i, channel) => {
    if (Math.abs(ours.data[4 * i + channel] - twin.data[4 * i + channel]) <= LEVELS) return false;
    allowed ??= allowancesOf(cards, ours);
    const at = [i % ours.width, Math.floor(i / ours.width), channel];
    const beyond = Math.max(excess(ours, twin, ...at), excess(twin, ours, ...at)) - allowed.bleed[i];
    if (beyond <= LEVELS) return false;
    return !allowed.seesMore[i] || meanDifference(ours, twin, ...at) > MEAN_LEVELS + allowed.bleed[i];
  };
  for (let i = 0; i < ours.width * ours.height; i++) {
    if (isWrong(i, 0) || isWrong(i, 1) || isWrong(i, 2)) wrong.push(i);
  }
  return wrong;
}

/** Ours, the twin, and the wrong pixels in red, side by side. */
export function sideBySide(ours, twin, wrong) {
  const { width, height } = ours;
  const marked = new Set(wrong);
  const panels = [
    (x, y) => ours.at(x, y),
    (x, y) => twin.at(x, y),
    (x, y) => (marked.has(y * width + x) ? [255, 0, 0] : twin.at(x, y).map((level) => 190 + level / 4)),
  ];
  return Pixels.paint(3 * width, height, (x, y) => panels[Math.floor(x / width)](x % width, y));
}
