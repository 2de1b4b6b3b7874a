import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSame, change, renderers, sharpness, untilRenderer } from "../browser/support/glass.js";
import { idle, screenshot, useBrowser } from "../browser/support/index.js";
import { openWithLibraries } from "./support.js";

// Only the GPU compositor takes a drawing buffer away when it shows it.
useBrowser();

const [WIDTH, HEIGHT] = [160, 100];
const CARD = { x: 40, y: 20, width: 80, height: 60 };
const CSS = `frost-stage { float: left; width: ${WIDTH}px; height: ${HEIGHT}px; background: #246 }
  frost-card { position: absolute; left: 40px; top: 20px; width: 80px; height: 60px; --frost-blur: 5px }`;
const CANVAS = `<canvas slot="backdrop" width="${WIDTH}" height="${HEIGHT}"></canvas>`;
const PLAIN = '<frost-card preset="plain"></frost-card>';

const inlineStage = (content, update = "inline") =>
  `<frost-stage update="${update}">${content}</frost-stage>`;
const partOf = (picture, stage, { x, y, width, height } = { x: 0, y: 0, width: WIDTH, height: HEIGHT }) =>
  picture.crop({ x: x + stage * WIDTH, y, width, height });
const INSIDE = { x: 52, y: 32, width: 56, height: 36 };

function helpers() {
  // The contexts that are made for canvases that the page did not write.
  const { getContext } = HTMLCanvasElement.prototype;
  window.ownContexts = 0;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind === "webgl2" && this.getRootNode() instanceof ShadowRoot) window.ownContexts++;
    return getContext.call(this, kind, ...rest);
  };

  /** All that `getParameter` can tell of what a page sets. */
  window.stateOf = (gl) => {
    const names =
      `ACTIVE_TEXTURE ARRAY_BUFFER_BINDING BLEND BLEND_DST_ALPHA BLEND_DST_RGB BLEND_EQUATION_ALPHA
      BLEND_EQUATION_RGB BLEND_SRC_ALPHA BLEND_SRC_RGB COLOR_CLEAR_VALUE COLOR_WRITEMASK CULL_FACE CURRENT_PROGRAM
      DEPTH_CLEAR_VALUE DEPTH_FUNC DEPTH_TEST DEPTH_WRITEMASK DITHER DRAW_BUFFER0 DRAW_FRAMEBUFFER_BINDING
      ELEMENT_ARRAY_BUFFER_BINDING PACK_ALIGNMENT PACK_ROW_LENGTH PACK_SKIP_ROWS PIXEL_PACK_BUFFER_BINDING
      PIXEL_UNPACK_BUFFER_BINDING RASTERIZER_DISCARD READ_BUFFER READ_FRAMEBUFFER_BINDING RENDERBUFFER_BINDING
      SAMPLE_ALPHA_TO_COVERAGE SAMPLE_COVERAGE SCISSOR_BOX SCISSOR_TEST STENCIL_TEST TRANSFORM_FEEDBACK_ACTIVE
      TRANSFORM_FEEDBACK_PAUSED UNPACK_ALIGNMENT UNPACK_COLORSPACE_CONVERSION_WEBGL UNPACK_FLIP_Y_WEBGL
      UNPACK_PREMULTIPLY_ALPHA_WEBGL UNPACK_ROW_LENGTH UNPACK_SKIP_PIXELS VERTEX_ARRAY_BINDING VIEWPORT`.split(
        /\s+/,
      );
    const state = new Map(names.map((name) => [name, gl.getParameter(gl[name])]));
    for (let unit = 0; unit < 16; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      for (const name of ["TEXTURE_BINDING_2D", "SAMPLER_BINDING"])
        state.set(name + unit, gl.getParameter(gl[name]));
    }
    gl.activeTexture(state.get("ACTIVE_TEXTURE"));
    return state.set("error", gl.getError()).set("Emscripten's program", gl.currentProgram);
  };
  window.changedSince = (gl, before) => {
    const same = (a, b) => a === b || (a?.length && `${a}` === `${b}`);
    return [...stateOf(gl)].filter(([name, value]) => !same(value, before.get(name))).map(([name]) => name);
  };
  /** Calls `invalidate()`, and notes any state that this changes. */
  window.disturbed = [];
  window.finish = (stage, gl) => {
    const before = stateOf(gl);
    stage.invalidate();
    disturbed.push(...changedSince(gl, before));
  };

  /** Stripes that move with `shift`. The right half is translucent where the canvas has alpha. */
  window.stripes = (canvas, attributes) => {
    const gl = canvas.getContext("webgl2", attributes);
    const program = gl.createProgram();
    const vertex = `out float v; void main() { v = 0.;
      gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, 1); }`;
    const fragment = `uniform highp float shift; out lowp vec4 color; void main() {
      highp vec2 at = gl_FragCoord.xy;
      color = vec4(step(2., mod(at.x + shift, 4.)), at.y / 100., fract(shift / 8.), 1);
      color *= ${attributes?.alpha === false ? "1." : "at.x > 80. ? .5 : 1."}; }`;
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, `#version 300 es\n${source}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.transformFeedbackVaryings(program, ["v"], gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(program);
    const paint = (shift = 0) => {
      gl.viewport(0, 0, canvas.width, canvas.height);
      gl.useProgram(program);
      gl.uniform1f(gl.getUniformLocation(program, "shift"), shift);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
    return Object.assign(canvas, { gl, paint });
  };
  window.paintAll = (shift) => {
    for (const canvas of $$("canvas")) {
      canvas.paint(shift);
      canvas.closest("frost-stage")?.invalidate();
    }
  };
}

async function open(t, stages, { head = "", ...options } = {}) {
  const viewport = { width: WIDTH * stages.length, height: HEIGHT };
  const opened = await openWithLibraries(t, head + stages.join(""), {
    css: CSS,
    init: helpers,
    viewport,
    script: false,
    rest: false,
    ...options,
  });
  await opened.page.evaluate(() => import("/frostpane.js").then(() => {}));
  return opened;
}

async function untilAllWebGl(page) {
  await page.waitForFunction(() => $$("frost-card").every(({ renderer }) => renderer === "webgl2"));
  await idle(page);
}

test("the glass is that of the ordinary path, whatever the context's attributes and state", async (t) => {
  const cards = `<frost-card preset="plain" style="left:10px;--frost-tint:#f004">a</frost-card>
    <frost-card preset="plain" style="left:70px;top:35px"></frost-card>`;
  const kinds = [{ antialias: false }, { antialias: true, alpha: false }];
  const stages = ["inline", "auto"].flatMap((update) => kinds.map(() => inlineStage(CANVAS + cards, update)));
  const { page, errors, warnings } = await open(t, stages);
  await page.evaluate((all) => {
    for (const [index, canvas] of $$("canvas").entries()) stripes(canvas, all[index % all.length]);
    paintAll(0);
  }, kinds);
  await untilAllWebGl(page);

  const slowQuestions = await change(page, async () => {
    const asked = [];
    paintAll(3);
    for (const [index, { gl }] of $$("canvas").slice(0, 2).entries()) {
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const buffer = (target) => {
        gl.bindBuffer(target, gl.createBuffer());
        gl.bufferData(target, 64, gl.STATIC_DRAW);
        return gl.getParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING);
      };
      for (const name of "BLEND CULL_FACE DEPTH_TEST RASTERIZER_DISCARD SAMPLE_COVERAGE SCISSOR_TEST STENCIL_TEST".split(
        " ",
      ))
        gl.enable(gl[name]);
      for (const name of "PACK_ALIGNMENT PACK_ROW_LENGTH UNPACK_ROW_LENGTH UNPACK_SKIP_PIXELS UNPACK_FLIP_Y_WEBGL".split(
        " ",
      ))
        gl.pixelStorei(gl[name], 8);
      for (let unit = 0; unit < 12; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
        gl.bindSampler(unit, gl.createSampler());
      }
      gl.blendFuncSeparate(gl.ZERO, gl.DST_COLOR, gl.ONE, gl.ONE);
      gl.blendEquation(gl.MIN);
      gl.colorMask(false, true, false, false);
      gl.clearColor(1, 0, 1, 1);
      gl.depthMask(false);
      gl.scissor(0, 0, 1, 1);
      gl.viewport(1, 2, 3, 4);
      gl.sampleCoverage(0, false);
      gl.drawBuffers([gl.NONE]);
      // Chromium itself cannot resolve samples with no read buffer.
      if (!gl.getContextAttributes().antialias) gl.readBuffer(gl.NONE);
      gl.bindVertexArray(gl.createVertexArray());
      for (const target of [gl.PIXEL_PACK_BUFFER, gl.PIXEL_UNPACK_BUFFER]) buffer(target);
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer(gl.TRANSFORM_FEEDBACK_BUFFER));
      gl.beginTransformFeedback(gl.POINTS);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.currentProgram = "the page's";

      const before = stateOf(gl);
      const { getParameter } = gl;
      gl.getParameter = (name) => asked.push(name) && getParameter.call(gl, name);
      $$("frost-stage")[index].invalidate();
      delete gl.getParameter;
      // These read back later, from outside any frame.
      await $$("frost-card")[2 * index].measureContrast();
      await $$("frost-stage")[index].snapshot();
      disturbed.push(...changedSince(gl, before));
    }
    const answeredByThePage = /BINDING|^(CURRENT_PROGRAM|VIEWPORT)$/;
    const namesOf = (value) =>
      Object.keys(WebGL2RenderingContext).filter((name) => WebGL2RenderingContext[name] === value);
    return asked.map(namesOf).filter((names) => !names.some((name) => answeredByThePage.test(name)));
  });
  assert.deepEqual([...errors, ...warnings, ...slowQuestions], []);
  assert.deepEqual(await page.evaluate(() => [disturbed, ownContexts]), [[], kinds.length]);
  const picture = await screenshot(page);
  for (const [index, kind] of kinds.entries())
    assertSame(partOf(picture, index), partOf(picture, index + kinds.length), 3, JSON.stringify(kind));
});

test("a card moves over a page that draws nothing, and the canvas is left clean", async (t) => {
  const { page, errors, warnings } = await open(t, [
    inlineStage(CANVAS + PLAIN),
    inlineStage(CANVAS, "auto"),
  ]);
  const assertClean = async (what, region) => {
    const picture = await screenshot(page);
    assertSame(partOf(picture, 0, region), partOf(picture, 1, region), 0, what);
    return picture;
  };
  const assertGlassAt = async (x, what) => {
    const picture = await assertClean(what, { x: 0, y: 0, width: x, height: HEIGHT });
    assert.ok(sharpness(partOf(picture, 0, { ...INSIDE, x: x + 12 })) < 8, `${what}: no glass`);
  };
  // Its one frame comes before the core has loaded.
  await page.evaluate(() => {
    for (const canvas of $$("canvas")) stripes(canvas);
    paintAll(0);
  });
  await untilAllWebGl(page);
  await assertGlassAt(CARD.x, "at first");
  await change(page, () => paintAll(1));
  await change(page, () => Object.assign(card, { x: 35 }));
  await assertGlassAt(CARD.x + 35, "after a move");
  await change(page, () => stage.invalidate());
  await assertGlassAt(CARD.x + 35, "after an invalidate() with no frame");
  await change(page, () => $$("canvas").map(({ paint }) => paint(2)));
  await assertGlassAt(CARD.x + 35, "after a frame with no invalidate()");

  await page.evaluate(() => {
    // On its way to a new size it is far too small.
    for (const canvas of $$("canvas")) Object.assign(canvas, { width: 16, height: 10 });
    paintAll(2);
    if (card.renderer !== "css") throw new Error("glass was drawn in a tiny canvas");
    for (const canvas of $$("canvas")) Object.assign(canvas, { width: 240, height: 150 });
  });
  await idle(page);
  await assertClean("after a resize", { x: 0, y: 0, width: CARD.x + 34, height: HEIGHT });
  await change(page, () => paintAll(3));
  await assertGlassAt(CARD.x + 34, "at the new size");

  await page.evaluate(() => {
    window.loser = $("canvas").gl.getExtension("WEBGL_lose_context");
    $("canvas").addEventListener("webglcontextlost", (event) => event.preventDefault());
    $("canvas").addEventListener("webglcontextrestored", ({ target }) => stripes(target) && paintAll(4));
    loser.loseContext();
  });
  await untilRenderer(page, "css");
  assert.equal(await page.evaluate(() => card.reason), "context-lost");
  await page.evaluate(() => loser.restoreContext());
  await untilAllWebGl(page);
  await assertGlassAt(CARD.x + 34, "in a restored context");

  await change(page, () => Object.assign(card, { hidden: true }));
  await assertClean("with no card");
  await change(page, () => Object.assign(card, { hidden: false }));
  assert.equal(await page.evaluate(() => ownContexts), 1);
  await change(page, () => Object.assign(stage, { update: "auto" }));
  await untilAllWebGl(page);
  await assertGlassAt(CARD.x + 34, "on the ordinary path");
  await change(page, () => Object.assign(stage, { update: "inline" }));
  await change(page, () => paintAll(5));
  await untilAllWebGl(page);
  await change(page, () => {
    const [canvas, old] = [$("canvas"), stage];
    canvas.style.cssText = "float:left;width:160px;height:100px;background:#246";
    old.replaceWith(canvas);
  });
  await assertClean("with no stage");
  assert.deepEqual([...errors, ...warnings.filter((text) => !/CONTEXT_LOST/.test(text))], []);
});

test("a page that paints without clearing never paints on glass", async (t) => {
  const stages = ["inline", "inline", "auto", "auto"].map((update) => inlineStage(CANVAS + PLAIN, update));
  const { page } = await open(t, stages);
  await page.evaluate(() => {
    for (const [index, canvas] of $$("canvas").entries()) {
      const { gl } = stripes(canvas, { preserveDrawingBuffer: index % 2 === 0 });
      gl.enable(gl.BLEND);
      gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE);
      gl.blendColor(0, 0, 0, 0.25);
    }
    paintAll(0);
  });
  await untilAllWebGl(page);
  await change(page, async () => {
    for (const each of $$("frost-card")) each.x = 30;
    // Our frame, then two of the page's in the same one.
    await nextFrame();
    paintAll(1);
    paintAll(2);
  });
  const picture = await screenshot(page);
  for (const index of [0, 1]) assertSame(partOf(picture, index), partOf(picture, index + 2), 2);
});

test("what cannot be drawn in the canvas is drawn in another way", async (t) => {
  const marker =
    '<canvas style="position:absolute;inset:40px auto auto 60px;width:20px;height:20px"></canvas>';
  const { page, warnings } = await open(t, [
    inlineStage(CANVAS + PLAIN),
    inlineStage(CANVAS + PLAIN),
    inlineStage(CANVAS.replace(">", ' style="object-fit:fill;height:200px">') + PLAIN),
    inlineStage(CANVAS.replace(">", ' style="width:80px;height:50px">') + PLAIN),
    inlineStage(`<div slot="backdrop">${CANVAS}${marker}</div>${PLAIN}`),
    inlineStage(`${CANVAS}<p style="margin:40px">Text beneath</p>${PLAIN}`),
    inlineStage(CANVAS + PLAIN),
  ]);
  await page.evaluate(() => {
    for (const [index, canvas] of $$("canvas").entries()) {
      const painted = index === 7 ? canvas.transferControlToOffscreen() : canvas;
      if ([0, 5, 7].includes(index)) canvas.paint = () => painted.getContext("2d").fillRect(0, 0, 99, 99);
      else stripes(canvas, { premultipliedAlpha: index !== 1 });
    }
    paintAll(0);
  });
  await page.waitForFunction(
    () => paintAll(0) ?? $$("frost-card").every(({ renderer }) => renderer !== "pending"),
  );
  await idle(page);
  assert.deepEqual(await renderers(page), ["webgl2", "webgl2", "webgl2", "css", "css", "css", "css"]);
  const causes = warnings.map(
    (text) => /update="inline" is ignored: the backdrop's canvas (.*)\./.exec(text)?.[1] ?? text,
  );
  assert.deepEqual(causes.sort(), [
    "has been transferred to an OffscreenCanvas",
    "has no WebGL2 context",
    "has premultipliedAlpha: false",
    "is stretched out of its aspect ratio",
  ]);
});

/** Each takes an element to draw in and what to call after a frame, and gives a function that draws one. */
const LIBRARIES = {
  async "three.js"(holder, finished, { antialias, postProcessing }) {
    const THREE = await import("three");
    const renderer = new THREE.WebGLRenderer({ antialias });
    renderer.setSize(160, 100);
    holder.append(renderer.domElement);
    const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0x203050) });
    const camera = new THREE.PerspectiveCamera(50, 1.6).translateZ(3);
    const map = new THREE.DataTexture(new Uint8Array([255, 255, 255, 255, 255, 0, 0, 255]), 2, 1);
    map.needsUpdate = true;
    const knot = new THREE.Mesh(
      new THREE.TorusKnotGeometry(1.2, 0.15, 40, 6),
      new THREE.MeshBasicMaterial({ map }),
    );
    const glow = new THREE.MeshBasicMaterial({
      color: 0x406000,
      transparent: true,
      blending: THREE.AdditiveBlending,
    });
    scene.add(knot, new THREE.Mesh(new THREE.PlaneGeometry(4, 1), glow));
    let render = () => renderer.render(scene, camera);
    if (postProcessing) {
      const load = async (name) =>
        (await import(`/node_modules/three/examples/jsm/postprocessing/${name}.js`))[name];
      const [Composer, Render, Fxaa, Output] = await Promise.all(
        ["EffectComposer", "RenderPass", "FXAAPass", "OutputPass"].map(load),
      );
      const composer = new Composer(renderer);
      for (const pass of [new Render(scene, camera), new Output(), new Fxaa()]) composer.addPass(pass);
      render = () => composer.render();
    }
    return (step) => {
      knot.rotation.y = step;
      render();
      finished(renderer.getContext());
    };
  },

  async MapLibre(holder, finished) {
    const maplibre = await import("/libraries/maplibre-gl/dist/maplibre-gl.mjs");
    const coordinates = Array.from({ length: 40 }, (_, i) => [6 * i - 120, i % 2 ? 50 : -50]);
    const map = new maplibre.Map({
      container: holder,
      attributionControl: false,
      zoom: 0,
      style: {
        version: 8,
        sources: { zigzag: { type: "geojson", data: { type: "LineString", coordinates } } },
        layers: [
          { id: "sea", type: "background", paint: { "background-color": "#159" } },
          { id: "road", type: "line", source: "zigzag", paint: { "line-color": "#fc0c", "line-width": 3 } },
        ],
      },
    });
    map.on("render", () => finished(map.getCanvas().getContext("webgl2")));
    await map.once("load");
    return (step) => map.jumpTo({ bearing: 20 * step }).once("idle");
  },

  async PixiJS(holder, finished) {
    const PIXI = await import("/libraries/pixi.js/dist/pixi.mjs");
    const app = new PIXI.Application();
    await app.init({ width: 160, height: 100, background: "#402060", preference: "webgl", autoStart: false });
    PIXI.Ticker.system.stop();
    holder.append(app.canvas);
    const bars = app.stage.addChild(new PIXI.Graphics());
    for (let x = 0; x < 160; x += 8) bars.rect(x, 0, 4, 100).fill(0xffcc00);
    bars.mask = app.stage.addChild(new PIXI.Graphics().circle(80, 50, 70).fill(0xffffff));
    const label = app.stage.addChild(new PIXI.Text({ text: "Pixi", style: { fill: "#0f8" } }));
    label.blendMode = "add";
    return (step) => {
      bars.x = step;
      label.text = `Pixi ${step}`;
      app.render();
      finished(app.renderer.gl);
    };
  },
};

const LIBRARY_HEAD = `<script type="importmap">{"imports":{"three":"/node_modules/three/build/three.module.js"}}</script>
  <link rel="stylesheet" href="/libraries/maplibre-gl/dist/maplibre-gl.css">`;

for (const [name, options] of [
  ["three.js", {}],
  ["three.js", { antialias: true }],
  ["three.js", { postProcessing: true }],
  ["MapLibre", {}],
  ["PixiJS", {}],
]) {
  test(`${[name, ...Object.keys(options)].join(" with ")} keeps its picture to the pixel`, async (t) => {
    const twin = `<div class="holder" style="float:left;width:${WIDTH}px;height:${HEIGHT}px"></div>`;
    const stage = inlineStage(`<div class="holder" slot="backdrop"></div>${PLAIN}`);
    const { page, errors, warnings } = await open(t, [stage, twin], { head: LIBRARY_HEAD });
    await page.evaluate(`window.start = ({ ${LIBRARIES[name]} })["${name}"]; 0`);
    await page.evaluate(async (given) => {
      const [ours, theirs] = $$(".holder");
      const draws = [
        await start(ours, (gl) => finish(stage, gl), given),
        await start(theirs, () => {}, given),
      ];
      window.draw = (step) => Promise.all(draws.map((each) => each(step)));
      await draw(0);
    }, options);
    await untilAllWebGl(page);
    for (const step of [1, 2]) await change(page, (each) => draw(each).then(() => {}), step);

    const withGlass = await screenshot(page);
    const beside = { x: 0, y: 0, width: CARD.x, height: HEIGHT };
    assertSame(partOf(withGlass, 0, beside), partOf(withGlass, 1, beside), 0, "the pictures beside the card");
    const [frosted, sharp] = [0, 1].map((index) => sharpness(partOf(withGlass, index, INSIDE)));
    assert.ok(frosted < sharp / 3, `the sharpness is ${frosted} under the card, and ${sharp} without it`);
    await change(page, () => card.remove());
    const without = await screenshot(page);
    assertSame(partOf(without, 0), partOf(without, 1), 0, "the pictures under the card");
    assert.deepEqual(await page.evaluate(() => [disturbed, ownContexts]), [[], 0]);
    assert.deepEqual([...errors, ...warnings], []);
  });
}
