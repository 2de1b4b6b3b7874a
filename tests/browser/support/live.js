// What the tests of canvas and video backdrops share.
import assert from "node:assert/strict";
import { BOX, card, colorAt, stage, untilRenderer } from "./glass.js";
import { assertColor, frames, idle } from "./index.js";

// Half of the backdrop's colour: neither the bare backdrop nor blank glass passes for it.
export const SHADED = card(`${BOX}--frost-tint:rgb(0 0 0 / 0.5)`);
export const half = (color) => color.map((level) => level / 2);
export const [RED, GREEN, BLUE] = [
  [200, 40, 40],
  [40, 200, 40],
  [40, 40, 200],
];

export function definePainters() {
  window.paint2d = (canvas, color) => {
    const context = canvas.getContext("2d");
    context.fillStyle = `rgb(${color})`;
    context.fillRect(0, 0, 999, 999);
  };
  window.paintGl = (canvas, color) => {
    const gl = canvas.getContext("webgl2");
    gl.clearColor(...color.map((level) => level / 255), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };
  window.untilDrawn = async (paint) => {
    const before = stage.stats.frames;
    paint();
    while (stage.stats.frames === before) await nextFrame();
  };
}

/** Counts in `uploads` the pictures that are handed to WebGL. */
export function countUploads() {
  const { texImage2D } = WebGL2RenderingContext.prototype;
  window.uploads = 0;
  WebGL2RenderingContext.prototype.texImage2D = function (...values) {
    if (values.length === 6) window.uploads++;
    return texImage2D.apply(this, values);
  };
}

export async function assertShades(page, color) {
  await untilRenderer(page, "webgl2");
  assertColor(await colorAt(page, 200, 150), half(color), 3);
}

export async function assertAtRest(page) {
  await idle(page);
  const read = () => page.evaluate(() => [stage.stats.frames, frameCallbacks]);
  const before = await read();
  await frames(page, 6);
  assert.deepEqual(await read(), before);
}
