import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";

/** 8-bit RGBA, top row first. */
export class Pixels {
  constructor({ width, height, data }) {
    Object.assign(this, { width, height, data });
  }

  static decode(png) {
    return new Pixels(PNG.sync.read(png));
  }

  /** `colorAt(x, y)` gives `[r, g, b]` or `[r, g, b, a]`, each 0–255. */
  static paint(width, height, colorAt) {
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) data.set(colorAt(x, y), (y * width + x) * 4);
    }
    return new Pixels({ width, height, data });
  }

  /** `[r, g, b]` of the device pixel that holds the point. */
  at(x, y) {
    assert.ok(x >= 0 && y >= 0 && x < this.width && y < this.height, `(${x}, ${y}) is outside the picture`);
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [this.data[start], this.data[start + 1], this.data[start + 2]];
  }

  crop({ x, y, width, height }) {
    return Pixels.paint(width, height, (column, row) => this.at(x + column, y + row));
  }

  png() {
    return PNG.sync.write({ width: this.width, height: this.height, data: Buffer.from(this.data) });
  }

  dataUrl() {
    return `data:image/png;base64,${this.png().toString("base64")}`;
  }

  save(file) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, this.png());
  }
}

/** The largest and mean error of the colour channels, in levels, and the PSNR in decibels. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height], "the pictures differ in size");
  let [largest, sum, squares] = [0, 0, 0];
  for (let i = 0; i < a.data.length; i++) {
    if (i % 4 === 3) continue;
    const error = Math.abs(a.data[i] - b.data[i]);
    largest = Math.max(largest, error);
    sum += error;
    squares += error * error;
  }
  const count = a.width * a.height * 3;
  return { largest, mean: sum / count, psnr: 10 * Math.log10(255 ** 2 / (squares / count)) };
}

export function assertColor(actual, expected, tolerance = 2, what = "colour") {
  assert.ok(
    expected.every((level, channel) => Math.abs(actual[channel] - level) <= tolerance),
    `${what} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}

export function luminance(color) {
  const [r, g, b] = color.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The lowest WCAG ratio of an ink against any of the pixels. */
export function lowestContrast(pixels, ink) {
  const own = luminance(ink) + 0.05;
  let lowest = 21;
  for (let i = 0; i < pixels.data.length; i += 4) {
    const light = luminance([...pixels.data.subarray(i, i + 3)]) + 0.05;
    lowest = Math.min(lowest, Math.max(own / light, light / own));
  }
  return lowest;
}
