// Drives web/core through its own interface, with no elements.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { scriptOptions } from "../../scripts/bundle/options.js";
import { openPage, ROOT } from "./support/index.js";

const { outputFiles } = await build({
  ...scriptOptions,
  stdin: {
    contents: `export { default as createModule } from "#wasm/frostpane-core.mjs";
      export { default as deflatedWasm } from "#wasm/frostpane-core.wasm";
      export { makeCore } from "./web/core/core";
      export { instantiate } from "./web/core/instantiate";
      export { PRESETS } from "./web/look/schema";`,
    resolveDir: ROOT,
  },
  write: false,
});
const files = { "/core.js": outputFiles[0].text };

/** Gives the page `renderer` for a stage of 200 × 100, and helpers. */
async function setUp() {
  const { createModule, deflatedWasm, instantiate, makeCore, PRESETS } = await import("/core.js");
  const module = await instantiate(createModule, deflatedWasm);
  const gl = document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
  const renderer = makeCore(module).createRenderer(gl);
  const whole = { x: 0, y: 0, width: 200, height: 100 };
  const technique = { grab: "auto", kernel: "gaussian", iterations: 3, spread: 0.6 };
  const view = { ...whole, screen: whole, pixelRatio: 1 };
  const texture = renderer.createTexture();
  const layers = [{ texture, rect: whole, shown: whole, clip: whole }];
  const frame = { ...technique, background: [0, 0, 0, 1], layers, still: true };
  renderer.chooseWorkArea(view);
  Object.assign(window, {
    ...{ module, gl, renderer, view, frame },
    cardAt: (x, look, more) => ({
      matrix: new DOMMatrix().translate(x, 20),
      ...{ width: 40, height: 40, radii: Array(8).fill(4), clip: whole, clipRadius: 0, opacity: 1 },
      ...{ look: { ...PRESETS.plain, ...look }, ink: [1, 1, 1, 1], background: [0, 0, 0, 0] },
      ...{ cornerShapes: [1, 1, 1, 1], group: 0, content: [], tone: 0, measured: false, ...more },
    }),
    show(color, width = 200) {
      const context = new OffscreenCanvas(width, width / 2).getContext("2d");
      context.fillStyle = color;
      context.fillRect(0, 0, width, width / 2);
      texture.upload(context.canvas, width, width / 2);
    },
    plan() {
      const planned = renderer.plan(frame);
      Object.assign(gl.canvas, { width: planned.output.width, height: planned.output.height });
      return planned;
    },
    async colorAt(x) {
      const { data, width } = await renderer.snapshot();
      return [...data.slice(4 * (40 * width + x)).slice(0, 3)];
    },
  });
}

async function run(t, script) {
  const { page, errors, warnings } = await openPage(t, "", { script: false, files });
  await page.evaluate(setUp);
  const result = await page.evaluate(script);
  assert.deepEqual([...errors, ...warnings], []);
  return result;
}

test("a renderer compiles before it has pixels, and draws and measures only changes", async (t) => {
  const result = await run(t, async () => {
    const cards = [cardAt(20, { tint: [0, 0, 1, 1] }), cardAt(100, {}, { measured: true })];
    const area = renderer.chooseWorkArea(view);
    renderer.setCards(cards);
    const sameArea = renderer.chooseWorkArea(view) === area;
    while (!renderer.compile(frame)) await nextFrame();
    let links = 0;
    const link = gl.linkProgram.bind(gl);
    gl.linkProgram = (program) => link(program, links++);
    show("white", 800);
    const changes = [plan().changed];
    const measured = renderer.draw();
    const linked = links;
    const [[{ index, tone }], ratio] = await Promise.all([renderer.measure(), renderer.readContrast(1)]);
    renderer.setCards([...cards]);
    changes.push(plan().changed);
    const bytes = renderer.stats.backdropBytes;
    show("red");
    changes.push(plan().changed);
    const colors = [await colorAt(40), await colorAt(180)];
    return { sameArea, linked, changes, measured, index, tone, ratio, bytes, colors };
  });
  assert.deepEqual(result, {
    ...{ sameArea: true, linked: 0, changes: [true, false, true] },
    ...{ measured: true, index: 1, tone: 1, ratio: 1 },
    bytes: Math.floor((800 * 400 * 4 * 4) / 3),
    colors: [
      [0, 0, 255],
      [255, 0, 0],
    ],
  });
});

test("only new records are copied, whatever their order", async (t) => {
  const result = await run(t, async () => {
    const [red, green] = [cardAt(20, { tint: [1, 0, 0, 1] }), cardAt(30, { tint: [0, 1, 0, 1] })];
    const blue = cardAt(25, { tint: [0, 0, 1, 1] });
    let copies = 0;
    const set = module._fp_cards_set;
    module._fp_cards_set = (renderer, index) => set(renderer, index, copies++);
    show("black");
    const seen = [];
    for (const cards of [[red, green], [green, red], [green, blue], [blue, red, green], [red]]) {
      copies = 0;
      renderer.setCards(cards);
      plan();
      seen.push(`${copies}: ${await colorAt(45)}`);
    }
    return seen;
  });
  assert.deepEqual(result, ["2: 0,255,0", "0: 255,0,0", "1: 0,0,255", "1: 0,255,0", "0: 255,0,0"]);
});

test("a renderer follows its context's colour space", async (t) => {
  const colors = await run(t, async () => {
    gl.drawingBufferColorSpace = gl.unpackColorSpace = "display-p3";
    renderer.setCards([cardAt(20, { tint: [1, 0, 0, 1] })]);
    show("red");
    plan();
    return [await colorAt(40), await colorAt(180)];
  });
  for (const color of colors) {
    assert.ok(
      [234, 51, 35].every((level, i) => Math.abs(color[i] - level) <= 1),
      `${color}`,
    );
  }
});

test("fences use their names again, so Emscripten's table does not grow", async (t) => {
  const { fences, sizes } = await run(t, async () => {
    let fences = 0;
    const fence = gl.fenceSync.bind(gl);
    gl.fenceSync = (condition, flags) => fence(condition, flags, fences++);
    show("black");
    plan();
    const sizes = [];
    for (let read = 0; read < 5; read++) {
      await renderer.snapshot();
      sizes.push(module.GL.syncs.length);
    }
    return { fences, sizes };
  });
  assert.equal(fences, 5);
  assert.deepEqual(sizes, Array(5).fill(sizes[0]));
});
