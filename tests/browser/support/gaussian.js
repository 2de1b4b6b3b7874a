import { Pixels } from "./pixels.js";

/** Numbers from 0 to 1 that repeat for a seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Blocks of colour at every scale, under noise. */
export function detailedPicture(width, height, seed) {
  const random = seeded(seed);
  const blocks = Array.from({ length: 150 }, (_, i) => ({
    x: random() * width,
    y: random() * height,
    reach: (0.5 * width * (0.3 + random())) / (1 + i / 3),
    color: [random(), random(), random()],
  })).reverse();
  return Pixels.paint(width, height, (x, y) => {
    const block = blocks.find((b) => Math.max(Math.abs(x - b.x), Math.abs(y - b.y)) < b.reach);
    return (block?.color ?? [0.5, 0.5, 0.5]).map((level) => 255 * (0.7 * level + 0.3 * random()));
  });
}

function blurRowsAndTranspose({ width, height, data }, weights) {
  const radius = (weights.length - 1) / 2;
  const mirror = (x) => {
    const folded = ((x % (2 * width)) + 2 * width) % (2 * width);
    return folded < width ? folded : 2 * width - 1 - folded;
  };
  const columns = Int32Array.from({ length: width + 2 * radius }, (_, i) => 4 * mirror(i - radius));
  const result = new Float32Array(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const row = 4 * y * width + channel;
        let sum = 0;
        for (let i = 0; i < weights.length; i++) sum += weights[i] * data[row + columns[x + i]];
        result[4 * (x * height + y) + channel] = sum;
      }
    }
  }
  return new Pixels({ width: height, height: width, data: result });
}

/** The exact blur, with mirrored edges and no rounding. */
export function gaussian(pixels, sigma) {
  const radius = Math.ceil(4.5 * sigma);
  const bell = Float64Array.from({ length: 2 * radius + 1 }, (_, i) =>
    Math.exp(-((i - radius) ** 2) / (2 * sigma ** 2)),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  const source = { ...pixels, data: Float32Array.from(pixels.data) };
  return blurRowsAndTranspose(blurRowsAndTranspose(source, weights), weights);
}
