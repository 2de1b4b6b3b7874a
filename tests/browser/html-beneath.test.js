import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOX,
  card,
  change,
  colorAt,
  imageOf,
  lowestContrast,
  openGlass,
  renderers,
  sharpness,
  stage,
} from "./support/glass.js";
import { assertColor, screenshot } from "./support/index.js";

const css = "body { color: #fff; font: bold 40px/1 sans-serif } h1 { margin: 0; font: inherit }";
/** Content that fills its card, and paints nothing. */
const FULL = '<svg style="display:block;width:100%;height:100%"></svg>';
const WORDS = "MWMWMWMWM";
const HEADLINE = `<h1 style="padding-top:130px">${WORDS}</h1>`;

/** White text on black: frosted is a soft glow, sharp has steps, and missing is black. */
function assertFrosted(picture, area, what) {
  const part = picture.crop(area);
  assert.ok(sharpness(part) < 14, `${what} is sharp`);
  assert.ok(part.at(area.width / 2, area.height / 2)[1] > 20, `${what} is missing`);
}

test("a headline is frosted through a card, which is WebGL glass once it leaves", async (t) => {
  const { page } = await openGlass(t, stage(imageOf("black") + HEADLINE + card()), { css });
  assertFrosted(await screenshot(page), { x: 102, y: 120, width: 196, height: 60 }, "the headline");
  assert.deepEqual(await renderers(page), ["css"]);
  await change(page, () => card.setAttribute("y", 100));
  await change(
    page,
    () => Object.assign(card.style, { top: "180px", height: "100px" }) && card.removeAttribute("y"),
  );
  assert.deepEqual(await renderers(page), ["webgl2"]);
});

test("three overlapping cards and a nested one each frost the text under them", async (t) => {
  const at = (x, y, more = "") =>
    `position:absolute;left:${x}px;top:${y}px;width:170px;height:90px;padding:0;${more}`;
  const nested = card("position:absolute;inset:0 auto auto 60px;width:100px;height:60px");
  const cards =
    card(at(0, 0), WORDS) +
    card(at(90, 0), `<br>${WORDS}`) +
    card(at(180, 30)) +
    card(at(0, 200), WORDS + nested);
  const { page } = await openGlass(t, stage(imageOf("black") + cards), {
    css: `${css} frost-card { border-radius: 0 }`,
  });
  const picture = await screenshot(page);
  assertFrosted(picture, { x: 94, y: 4, width: 80, height: 32 }, "the first card's text");
  assertFrosted(picture, { x: 184, y: 44, width: 100, height: 32 }, "the second card's text");
  assertFrosted(picture, { x: 64, y: 204, width: 92, height: 32 }, "the outer card's text");
  assert.deepEqual(await renderers(page), ["webgl2", "css", "css", "webgl2", "css"]);
  assert.ok(
    sharpness(picture.crop({ x: 4, y: 4, width: 70, height: 32 })) > 100,
    "uncovered text is blurred",
  );
});

test("a scrim, a wrapper's background and generated content show through, under the tint", async (t) => {
  const tinted = (top) => card(`${BOX}top:${top}px;height:60px;--frost-tint:rgb(0 0 255 / 0.5)`);
  const body = `<div style="position:absolute;inset:0 0 200px;background:#f00"></div>${tinted(20)}
    <section style="position:absolute;inset:100px 0">${card(`${BOX}top:20px;height:60px`)}</section>`;
  const { page } = await openGlass(t, stage(imageOf("black") + body), {
    css: `section::before { content: ""; position: absolute; inset: 0 50% 0 0; background: #fff }`,
  });
  const picture = await screenshot(page);
  assertColor(picture.at(200, 50), [128, 0, 128], 3);
  assertFrosted(picture, { x: 150, y: 140, width: 100, height: 20 }, "the generated box");
});

test("text keeps its contrast over HTML of any colour", async (t) => {
  const shades = "linear-gradient(#fff 10%, #fff0 45%, #0000 55%, #000 90%)";
  const hues = "linear-gradient(90deg in hsl longer hue, red 10%, red 90%)";
  const block = `<div style="position:absolute;inset:0;background:${shades},${hues}"></div>`;
  const sheet = card("position:absolute;inset:0;--frost-blur:2px", FULL, "");
  const { page } = await openGlass(t, stage(imageOf("red") + block + sheet));
  for (const ink of [
    [255, 255, 255],
    [0, 0, 0],
    [255, 220, 120],
    [20, 40, 90],
  ]) {
    await change(page, (color) => card.style.setProperty("color", `rgb(${color})`), ink);
    const lowest = lowestContrast(
      (await screenshot(page)).crop({ x: 16, y: 16, width: 368, height: 268 }),
      ink,
    );
    assert.ok(lowest >= 4.5, `${ink} has ${lowest}`);
  }
});

test("bright text still shows through glass that is at its contrast limit", async (t) => {
  const frosted = card(`${BOX}top:60px;height:200px;--frost-blur:6px`, FULL, "");
  const { page } = await openGlass(t, stage(imageOf("white") + HEADLINE + frosted), {
    css: `${css} h1 { color: #ff0 }`,
  });
  const [red, , blue] = await colorAt(page, 200, 150);
  assert.ok(red - blue > 12, `yellow text leaves red at ${red} and blue at ${blue}`);
});

test("a fading or scrolling card still frosts a headline", async (t) => {
  const { page } = await openGlass(t, stage(imageOf("black") + HEADLINE + card(`${BOX}opacity:0.99`)), {
    css,
  });
  const area = { x: 110, y: 120, width: 180, height: 60 };
  assertFrosted(await screenshot(page), area, "under a fading card, the headline");
  await change(page, () => {
    Object.assign(card.style, { opacity: 1, overflow: "auto" });
    card.innerHTML = '<div style="height:900px"></div>';
    card.scrollTop = 500;
  });
  assertFrosted(await screenshot(page), area, "under a scrolling card, the headline");
});

test("a headline that scrolls under a sticky bar is frosted, and the bar readable", async (t) => {
  const bar = card("position:sticky;top:0;z-index:1;height:70px;border-radius:0;padding:0", FULL, "");
  const body = stage(imageOf("black") + bar + HEADLINE, "", "height:900px");
  const { page } = await openGlass(t, body, { css, viewport: { width: 375, height: 300 } });
  await change(page, () => scrollTo(0, 185));
  const picture = await screenshot(page);
  const area = { x: 20, y: 14, width: 280, height: 42 };
  assertFrosted(picture, area, "the headline");
  assert.ok(lowestContrast(picture.crop(area), [255, 255, 255]) >= 4.5);
});

test("past the stage's edge a card frosts the page, and inside it white stays white", async (t) => {
  const body =
    stage(imageOf("white") + card(`${BOX}top:40px`), "", "height:100px") +
    `<h1 style="padding-top:20px">${WORDS}</h1>`;
  const { page } = await openGlass(t, body, { css: `${css} html { background: #000 }` });
  assertColor(await colorAt(page, 200, 98), [255, 255, 255], 1);
  assertFrosted(await screenshot(page), { x: 110, y: 110, width: 180, height: 50 }, "the page's text");
});

test("a caption inside the backdrop's wrapper is frosted by WebGL", async (t) => {
  const map = `<div slot="backdrop"><img src="/black.png" alt=""><h1 style="position:absolute;top:130px">${WORDS}</h1></div>`;
  const { page } = await openGlass(t, stage(map + card() + card("width:50px")), { css });
  assert.deepEqual(await renderers(page), ["webgl2", "webgl2"]);
  assertFrosted(await screenshot(page), { x: 110, y: 120, width: 180, height: 60 }, "the caption");
});
