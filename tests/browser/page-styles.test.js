// CSS that pages commonly have, and that changes how the browser paints a card or what is around it.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertLikeCss,
  BOX,
  card,
  change,
  colorAt,
  IMAGE,
  imageOf,
  openGlass,
  renderers,
  sharpness,
  stage,
} from "./support/glass.js";
import { assertColor, idle, Pixels, screenshot } from "./support/index.js";

const FADE = "@keyframes fade { from { opacity: 0 } }";
const GROUPS = ["animation:fade 1ms both", "view-transition-name:a", "will-change:opacity"];
const STRIPES =
  "position:absolute;inset:0;background:repeating-linear-gradient(90deg,#000 0 4px,#fff 4px 8px)";
const RED = "--frost-tint:red;";
const inside = (page) => screenshot(page, { clip: { x: 150, y: 130, width: 100, height: 40 } });
const finish = (page) =>
  change(page, () => Promise.all(document.getAnimations().map(({ finished }) => finished)).then(() => {}));

test("HTML is frosted under a card that is a backdrop root", async (t) => {
  for (const style of [...GROUPS, "will-change:clip-path"]) {
    const { page } = await openGlass(t, stage(`${IMAGE}<div style="${STRIPES}"></div>${card(BOX + style)}`), {
      css: FADE,
    });
    await finish(page);
    assert.ok(sharpness(await inside(page)) < 8, style);
  }
});

test("HTML is frosted under a card that a script has faded in", async (t) => {
  const { page } = await openGlass(t, stage(`${IMAGE}<div style="${STRIPES}"></div>${card()}`));
  await change(page, async () => {
    const fade = card.animate({ opacity: [0.5, 1] }, { duration: 60_000, fill: "both" });
    while (card.renderer !== "css") await nextFrame();
    fade.finish();
  });
  assert.ok(sharpness(await inside(page)) < 8);
});

test("a wrapper that is a stacking context holds its card's z-index in", async (t) => {
  for (const style of [...GROUPS, "backdrop-filter:blur(0px)", "transform-style:preserve-3d"]) {
    const cards = `<div style="${style}">${card(`${BOX}${RED}z-index:5`)}</div>${card(`${BOX}z-index:1;--frost-tint:blue`)}`;
    const { page } = await openGlass(t, stage(IMAGE + cards), { css: FADE });
    await finish(page);
    assertColor(await colorAt(page, 200, 150), [0, 0, 255]);
  }
});

test("radii from min() and clamp(), squircles, columns and content-visibility have CSS's shapes", async (t) => {
  const at = (left, style) =>
    card(`position:absolute;left:${left}px;top:10px;width:110px;height:80px;${style}`);
  const cards = `${at(10, "border-radius:min(8px,50%)")}${at(140, "border-radius:clamp(8px,30% - 2px,60px) 0")}
    ${at(270, "border-radius:40px;corner-shape:squircle")}
    <div style="position:absolute;top:110px;width:180px;height:80px;columns:2;column-fill:auto">${card("height:130px")}</div>
    <div style="position:absolute;left:220px;top:110px;width:150px;height:60px;content-visibility:auto">${card("height:150px")}</div>`;
  const { page } = await openGlass(t, stage(imageOf("black") + cards), { css: `frost-card { ${RED} }` });
  assert.deepEqual(await renderers(page), ["webgl2", "webgl2", "webgl2", "css", "webgl2"]);
  await assertLikeCss(page, "shapes", { levels: 100 });
});

test("children inherit the radius of a card and of a stage", async (t) => {
  const child = '<p style="border-radius:inherit"></p>';
  const { page } = await openGlass(
    t,
    stage(IMAGE + card(BOX, child) + child, "", "height:300px;border-radius:20px"),
  );
  assert.deepEqual(await page.evaluate(() => $$("p").map((p) => getComputedStyle(p).borderRadius)), [
    "16px",
    "20px",
  ]);
});

test("a card's own ::before stays sharp while HTML lies under the card", async (t) => {
  const css = `frost-card::before { content: ""; z-index: -1; ${STRIPES} }`;
  const { page } = await openGlass(
    t,
    stage(`${IMAGE}<h1 style="margin:0;padding:130px 0 0 140px">Headline</h1>${card()}`),
    { css },
  );
  assert.equal(sharpness(await inside(page)), 255);
});

test("a card holds its fixed children, under either kind of glass", async (t) => {
  const bar = card("margin-left:60px;height:50px", '<p style="position:fixed;left:10px">Menu</p>');
  const { page } = await openGlass(t, stage(IMAGE + bar, "", "height:2000px"));
  for (const glass of ["auto", "css"]) {
    await change(page, (kind) => card.setAttribute("glass", kind), glass);
    assert.equal(await page.evaluate(() => $("p").getBoundingClientRect().left), 70, glass);
  }
});

test("a fixed backdrop is followed when a banner pushes the stage down", async (t) => {
  const files = { "/a.png": Pixels.paint(400, 300, (_, y) => (y < 150 ? [200, 0, 0] : [0, 0, 200])).png() };
  const body = `<header></header>${stage(IMAGE + card("height:60px;--frost-blur:2px"))}`;
  const { page } = await openGlass(t, body, { files, css: "img { position: fixed }" });
  await change(page, () => $("header").setAttribute("style", "height:180px"));
  assertColor(await colorAt(page, 200, 210), [0, 0, 200]);
});

test("a small move is followed in a stage that has a border", async (t) => {
  const { page } = await openGlass(
    t,
    stage(imageOf("black") + card(BOX + RED), "", "height:280px;border:10px solid"),
  );
  await change(page, () => document.styleSheets[1].insertRule("frost-card { margin-left: 8px }"));
  assertColor(await colorAt(page, 113, 150), [0, 0, 0]);
  assertColor(await colorAt(page, 315, 150), [255, 0, 0]);
});

test("bars beside a backdrop have the page's colour, whatever the stage's scheme, and black in full screen", async (t) => {
  const body = stage(
    imageOf("red") + card("width:40px;height:200px;--frost-blur:1px"),
    "",
    "height:200px;color-scheme:dark",
  );
  const { page } = await openGlass(t, body, { css: "img { object-fit: contain }" });
  assertColor(await colorAt(page, 20, 100), [255, 255, 255]);
  await change(page, () => stage.requestFullscreen());
  assertColor(await colorAt(page, 20, 100), [0, 0, 0]);
});

test("a backdrop comes through a component's own slot, and its late text is readable", async (t) => {
  const inner = stage(
    `<slot name="media" slot="backdrop"></slot>${card(`${BOX}color:#fff`, '<late-label style="display:block;height:100%"></late-label>', "")}`,
  );
  const { page } = await openGlass(t, '<div><img slot="media" src="/white.png" alt=""></div>');
  await page.evaluate((html) => {
    $("div").attachShadow({ mode: "open" }).innerHTML = html;
  }, inner);
  await page.waitForFunction(() => $("div").shadowRoot.querySelector("frost-card").renderer === "webgl2");
  await idle(page);
  assert.equal(await page.evaluate(() => $("img").offsetWidth), 400);
  assert.ok((await colorAt(page, 200, 150))[0] < 120);
});

test("the page gets one sheet for wrapped media, however many looks its cards go through", async (t) => {
  const body = stage(
    `<div slot="backdrop"><img src="/a.png" alt=""></div>${card().repeat(300)}`,
    'glass="css"',
  );
  const { page } = await openGlass(t, body);
  await change(page, () => {
    for (const [index, each] of $$("frost-card").entries())
      each.style.cssText = `height:0;padding:0;--frost-blur:${index}px`;
  });
  await change(page, () => stage.invalidate());
  assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 1);
});
