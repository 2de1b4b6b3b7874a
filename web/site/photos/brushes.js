// What the pictures share: seeded chance, colour, and a few strokes on a 2D canvas.

export const [WIDTH, HEIGHT] = [1800, 1200];

const hash = (seed) => Math.abs((Math.sin(seed * 127.1) * 43758.5453) % 1);
let draws = 0;

export const mix = (from, to, share) => from + (to - from) * share;
export const between = (low, high) => mix(low, high, hash(++draws * 0.618));
export const pick = (choices) => choices[Math.floor(between(0, choices.length))];

export function smoothstep(from, to, value) {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** Fractal noise from -1 to 1, whose largest features are one unit wide. */
export function noise(position, octaves = 5) {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const at = position * 2.1 ** octave + 17 * octave;
    const cell = Math.floor(at);
    sum += (mix(hash(cell), hash(cell + 1), smoothstep(0, 1, at - cell)) - 0.5) / 2 ** octave;
  }
  return sum;
}

export const blend = (from, to, share) => `color-mix(in oklab, ${from}, ${to} ${100 * share}%)`;

export const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });

function withStops(gradient, colors) {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export const ramp = (top, bottom, ...colors) =>
  withStops(pen.createLinearGradient(0, top, 0, bottom), colors);

export function box(style, x = 0, y = 0, width = WIDTH, height = HEIGHT) {
  pen.fillStyle = style;
  pen.fillRect(x, y, width, height);
}

export function oval(style, x, y, width, height = width) {
  pen.fillStyle = style;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** `color` is `#rrggbb`. */
export function glow(color, x, y, radius, strength = 1) {
  const stops = [1, 0.45, 0.2, 0.07, 0].map((share) => `rgb(from ${color} r g b / ${share * strength})`);
  oval(withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops), x, y, radius);
}

/** Fills a polygon, and returns its path. */
export function shape(style, points) {
  const path = new Path2D(`M${points.join(" ")}Z`);
  pen.fillStyle = style;
  pen.fill(path);
  return path;
}

/** Fills all that lies between a skyline and `foot`. */
export function land(style, topAt, foot = HEIGHT) {
  const skyline = Array.from({ length: WIDTH / 2 + 1 }, (_, step) => [
    2 * step,
    Math.min(topAt(2 * step), foot),
  ]);
  return shape(style, [...skyline, [WIDTH, foot], [0, foot]]);
}

export function inside(path, paint) {
  pen.save();
  pen.clip(path);
  paint();
  pen.restore();
}

/** A bank of long, thin clouds. */
export function clouds(color, top, bottom, count) {
  for (let cloud = 0; cloud < count; cloud++) {
    const [x, y, length] = [between(0, WIDTH), between(top, bottom), between(80, 260)];
    for (let streak = 0; streak < 26; streak++) {
      const style = `rgb(from ${color} r g b / ${between(0.04, 0.14)})`;
      oval(
        style,
        x + between(-length, length),
        y + between(-15, 15),
        between(0.2, 0.8) * length,
        between(1.5, 6),
      );
    }
  }
}

/** Mirrors the picture in rippled water below `shore`. */
export function reflect(shore) {
  const above = pen.getImageData(0, 0, WIDTH, shore).data;
  const water = pen.createImageData(WIDTH, HEIGHT - shore);
  for (let depth = 0; depth < water.height; depth++) {
    const wave = 14 * Math.sqrt(depth + 20);
    for (let x = 0; x < WIDTH; x++) {
      const ripple = noise(wave * 0.3 + 1.6 * noise(x / (60 + depth * 0.5) + wave * 0.06, 2), 2);
      const fromX = Math.min(Math.max(Math.round(x + ripple * (4 + depth * 0.1)), 0), WIDTH - 1);
      const fromY = Math.min(Math.max(Math.round(shore - depth * 1.25 + ripple * depth * 0.3), 0), shore - 1);
      const from = 4 * (fromY * WIDTH + fromX);
      water.data.set(above.subarray(from, from + 4), 4 * (depth * WIDTH + x));
    }
  }
  pen.putImageData(water, 0, shore);
}
