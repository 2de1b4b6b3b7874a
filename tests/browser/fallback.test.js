import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertSame,
  BOX,
  card,
  change,
  colorAt,
  IMAGE,
  imageOf,
  lowestContrast,
  openGlass,
  renderers,
  sharpness,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, idle, screenshot } from "./support/index.js";

const INSIDE = { x: 150, y: 130, width: 100, height: 50 };
const WHITE = [255, 255, 255];
/** Content that fills its card, and paints nothing. */
const FULL = '<svg style="display:block;width:100%;height:100%"></svg>';
const changesOf = (page) => page.evaluate(() => changes);
const inside = async (page) => (await screenshot(page)).crop(INSIDE);

test("CSS glass has the same blur, tint and saturation, under the card's own background", async (t) => {
  const look = "--frost-blur:6px;--frost-tint:oklch(0.7 0.1 200 / 0.3);--frost-saturation:1.4;";
  const { page, warnings } = await openGlass(t, stage(IMAGE + card(`${BOX}${look}background:#f004`)));
  const webgl = await inside(page);
  await change(page, () => card.setAttribute("glass", " CSS "));
  assert.deepEqual(await page.evaluate(() => [stage.renderer, card.renderer]), ["webgl2", "css"]);
  assertSame(await inside(page), webgl, 4);
  await change(page, () => stage.setAttribute("glass", "css"));
  assertSame(await inside(page), webgl, 4);
  assert.deepEqual([await changesOf(page), warnings], [["webgl2", "preference"], []]);
});

test("CSS glass keeps the contrast over any backdrop, outside a stage too", async (t) => {
  const inks = [WHITE, [0, 0, 0], [255, 220, 120], [20, 40, 90]];
  const cards = inks.map((ink) => card(`height:60px;padding:0 20px;color:rgb(${ink})`, FULL, "")).join("");
  const { page } = await openGlass(t, cards, {
    css: "body { background: linear-gradient(90deg, #000 30%, #0f0, #fff 70%) }",
  });
  const picture = await screenshot(page);
  for (const [index, ink] of inks.entries()) {
    const lowest = lowestContrast(picture.crop({ x: 20, y: index * 60 + 15, width: 360, height: 30 }), ink);
    assert.ok(lowest >= 4.5 && lowest < 5.2, `${ink} has ${lowest}`);
  }
  assert.deepEqual(await renderers(page), Array(4).fill("css"));
  assert.ok((await page.evaluate(() => card.measureContrast())) >= 4.5);
});

test("without WebGL2 the cards are CSS glass, over a stand-in for the scene", async (t) => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  };
  const { page, errors } = await openGlass(t, stage(IMAGE + card()) + stage("", "scene"), { init });
  assert.deepEqual([await changesOf(page), errors], [["no-webgl2", "no-webgl2"], []]);
  assert.ok(sharpness(await inside(page)) < 5);
  await change(page, () => scrollTo(0, 300));
  assert.ok((await colorAt(page, 20, 20))[0] < 100);
});

test("a lost context gives CSS glass at once, and the same pixels once restored", async (t) => {
  const { page, errors } = await openGlass(t, stage(IMAGE + card(BOX, "Text", "")));
  const before = await screenshot(page);
  const drawn = await page.evaluate(async () => {
    const canvas = stage.shadowRoot.querySelector("canvas");
    window.losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    losing.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
    await nextFrame();
    return [card.renderer, stage.stats.frames];
  });
  assert.equal(drawn[0], "css");
  assert.ok(sharpness(await inside(page)) < 8);
  await page.evaluate(() => losing.restoreContext());
  await untilRenderer(page, "webgl2");
  assertSame(await screenshot(page), before, 0);
  assert.ok((await page.evaluate(() => stage.stats.frames)) > drawn[1]);
  assert.deepEqual([await changesOf(page), errors], [["webgl2", "context-lost", "webgl2"], []]);
});

test("content security policies get the best glass that they allow", async (t) => {
  const wasm = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const policies = {
    "default-src 'self'": "wasm-blocked",
    [wasm]: "webgl2",
    [`${wasm}; require-trusted-types-for 'script'`]: "webgl2",
  };
  const files = {
    "/": `<!doctype html><link rel="stylesheet" href="/page.css"><script type="module" src="/frostpane.js"></script>
      <frost-stage>${IMAGE}<frost-card movable>Text</frost-card></frost-stage>`,
    "/page.css": `body { margin: 0 } frost-card { ${BOX} }`,
  };
  for (const [policy, outcome] of Object.entries(policies)) {
    const { page, errors, warnings } = await openGlass(t, "", {
      files,
      headers: { "Content-Security-Policy": policy },
    });
    assert.deepEqual(await changesOf(page), [outcome]);
    assert.ok(sharpness(await inside(page)) < 12);
    if (outcome === "webgl2") assert.deepEqual([errors, warnings], [[], []]);
    else assert.match(warnings.join(), /wasm-unsafe-eval/);
  }
});

test("a card in the top layer is readable CSS glass", async (t) => {
  const popover = card(`${BOX}margin:0;color:#fff`, FULL, "popover");
  const { page } = await openGlass(
    t,
    stage(`${imageOf("white")}${popover}<dialog>${card("", "Text")}</dialog>`),
  );
  assertColor(await colorAt(page, 200, 150), WHITE);
  await change(page, () => card.showPopover());
  assert.ok(lowestContrast(await inside(page), WHITE) >= 4.5);
  await change(page, () => $("dialog").showModal());
  assert.equal((await renderers(page))[1], "css");
});

test("reduced transparency, forced colours and print each give a solid, readable card", async (t) => {
  const { page, context } = await openGlass(t, stage(IMAGE + card(`${BOX}color:#fff`, ".", "")));
  const session = await context.newCDPSession(page);
  const emulate = (media, name, value) =>
    session.send("Emulation.setEmulatedMedia", { media, features: name ? [{ name, value }] : [] });
  const assertSolid = async (ink) => {
    const glass = await inside(page);
    assertColor(glass.at(0, 0), glass.at(99, 49), 0);
    assert.ok(lowestContrast(glass, ink) >= 7);
  };
  await emulate("", "prefers-reduced-transparency", "reduce");
  await untilRenderer(page, "css");
  await assertSolid(WHITE);
  await emulate("", "forced-colors", "active");
  await idle(page);
  await assertSolid([0, 0, 0]);
  await emulate("print");
  await idle(page);
  await assertSolid(WHITE);
  await emulate("");
  await untilRenderer(page, "webgl2");
  assert.deepEqual(await changesOf(page), ["webgl2", "preference", "webgl2"]);
});

test("frostpane.css gives the same layout and readable glass before the script runs", async (t) => {
  const cards =
    card("color:#fff;margin:9px;height:190px", "Text", 'x="7" y="20"') + card("", "Text", 'preset="liquid"');
  const body = `<link rel="stylesheet" href="/frostpane.css">${stage(IMAGE + cards, "", "")}`;
  const { page } = await openGlass(t, body, { script: false, rest: false });
  const boxes = () =>
    $$("frost-stage, frost-stage > *").map((element) => element.getBoundingClientRect().toJSON());
  const before = await page.evaluate(boxes);
  const glass = await inside(page);
  assert.ok(sharpness(glass) < 5 && lowestContrast(glass, WHITE) >= 4.5);
  await change(page, () => import("/frostpane.js").then(() => {}));
  assert.deepEqual(await page.evaluate(boxes), before);
});

test("frostpane.css has each preset's own blur and saturation", async (t) => {
  const cards = ["frosted", "plain", "liquid", "stained"].map((preset) => card("", "", `preset="${preset}"`));
  const body = `<link rel="stylesheet" href="/frostpane.css">${cards.join("")}`;
  const { page } = await openGlass(t, body, { script: false, rest: false });
  const filters = () =>
    $$("frost-card").map((card) =>
      getComputedStyle(card).backdropFilter.replace(/ saturate\(1\)| url\(".*?"\)/g, ""),
    );
  const before = await page.evaluate(filters);
  await change(page, () => import("/frostpane.js").then(() => {}));
  assert.deepEqual(await page.evaluate(filters), before);
});

test("a shader that fails gives CSS glass and the compiler's log, and spares other stages", async (t) => {
  const init = () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      const spoilt = this.canvas.getRootNode().host.id === "bad";
      shaderSource.call(this, shader, spoilt ? `${source} nonsense` : source);
    };
  };
  const glass = IMAGE + card("height:99px");
  const { page, errors } = await openGlass(
    t,
    stage(glass, 'id="bad"', "height:150px") + stage(glass, "", "height:150px"),
    { init },
  );
  assert.deepEqual(await renderers(page), ["css", "webgl2"]);
  assert.match(errors[0], /nonsense.*syntax error/);
});

test("a drawing buffer that is smaller than asked gives CSS glass", async (t) => {
  const init = () =>
    Object.defineProperty(WebGL2RenderingContext.prototype, "drawingBufferWidth", { value: 64 });
  const { page } = await openGlass(t, stage(IMAGE + card()), { init });
  assert.deepEqual(await page.evaluate(() => changes), ["limit"]);
});

test("CSS glass keeps its tint and contrast in a scrolling card that has its own background and shadow", async (t) => {
  const style = `${BOX}overflow:auto;color:#fff;background:#0001;box-shadow:0 0 0 9px #00f;--frost-tint:#f008`;
  const { page } = await openGlass(t, stage(imageOf("white") + card(style, FULL, 'glass="css"')));
  const [red, green] = await colorAt(page, 200, 180);
  assert.ok(red > green + 50, "the tint shows");
  const glass = await screenshot(page, { clip: { x: 120, y: 150, width: 160, height: 50 } });
  assert.ok(lowestContrast(glass, [255, 255, 255]) > 4.4);
  assert.ok((await colorAt(page, 95, 150))[0] < 30, "the page's shadow shows");
});
