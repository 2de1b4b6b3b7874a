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
  shareApart,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, idle, screenshot, useBrowser } from "./support/index.js";

useBrowser();

const css = "frost-stage { --frost-blur: 3px; --frost-tint: rgb(255 0 255 / 0.3) }";
const SOLID = "--frost-tint: #f0f;";
const MAGENTA = [255, 0, 255];

async function assertAllWebGl(page) {
  assert.deepEqual([...new Set(await renderers(page))], ["webgl2"]);
}

test("glass follows grid, right-to-left flex, text, a late font and siblings", async (t) => {
  const grid = `<div style="display:grid;grid-template-columns:1fr 2fr;gap:9px;padding:10px">${card("").repeat(2)}</div>`;
  const flex = `<div dir="rtl" style="display:flex;gap:7px;align-items:start">${card("", '<b style="font-family:late">a</b>')}${card("width:70px")}</div>`;
  const { page } = await openGlass(t, stage(`${IMAGE}<div id="gap"></div>${grid}${flex}`), { css });
  await change(page, () => {
    $("b").firstChild.data = "a much longer text";
    $("#gap").style.height = "41px";
  });
  await change(page, async () => {
    const file = "/node_modules/@fontsource-variable/geist-mono/files/geist-mono-latin-wght-normal.woff2";
    document.fonts.add(await new FontFace("late", `url(${file})`).load());
  });
  await assertAllWebGl(page);
  await assertLikeCss(page);
});

test("glass follows changes that only a style sheet makes", async (t) => {
  const { page } = await openGlass(t, stage(`${imageOf("black")}<p></p>${card("width:60px;height:40px")}`), {
    css: `frost-card { ${SOLID} } p { margin: 0 }`,
  });
  const add = (rule) => change(page, (text) => document.styleSheets[1].insertRule(text, 4), rule);
  await add("p { height: 100px }");
  assertColor(await colorAt(page, 30, 120), MAGENTA);
  assertColor(await colorAt(page, 30, 20), [0, 0, 0]);
  await add("frost-stage frost-card { --frost-tint: #0f0 }");
  assertColor(await colorAt(page, 30, 120), [0, 255, 0]);
  await add("frost-card { scale: 0.5 }");
  assertColor(await colorAt(page, 8, 120), [0, 0, 0]);
});

test("glass has the shape of a div with the same radii and transforms", async (t) => {
  const at = (i) =>
    `position:absolute;left:${15 + (i % 4) * 97}px;top:${20 + (i >> 2) * 95}px;width:76px;height:56px;`;
  const shapes = [
    "border-radius:0 10px 25px 40px",
    "border-radius:50% 10px / 12px 70%",
    "border-radius:9999px",
    "width:0;height:0;padding:0",
    "rotate:25deg;border:5px solid #0000",
    "transform:perspective(150px) rotateY(40deg)",
    "transform:skewX(15deg) scale(-0.9, 0.7);border-radius:30px 0 0",
    "border-radius:calc(50% - 12px)",
    "scale:1.1 0.6;translate:3px 9px",
    "visibility:hidden",
    "transform:rotateY(180deg);backface-visibility:hidden",
    "display:none",
  ];
  const cards = shapes.map((shape, i) => card(`${at(i)}${SOLID}${shape}`)).join("");
  const { page } = await openGlass(t, stage(imageOf("black") + cards));
  await assertAllWebGl(page);
  const ours = await screenshot(page);
  await change(page, () => {
    for (const card of $$("frost-card")) Object.assign(card.style, { background: "#f0f" });
    stage.glass = "css";
  });
  assert.ok(shareApart(ours, await screenshot(page), 100) < 0.001);
});

test("opacity multiplies down from wrappers, and a fade is followed to its end", async (t) => {
  const body = stage(
    `${imageOf("black")}<div style="opacity:0.5">${card(`${BOX}${SOLID}opacity:0.8`)}</div>`,
  );
  const { page } = await openGlass(t, body, { css: "div { transition: opacity 100s steps(2, jump-start) }" });
  assertColor(await colorAt(page, 200, 150), [102, 0, 102]);
  await page.evaluate(async () => {
    $("div").style.opacity = 1;
    for (let i = 0; i < 4; i++) await nextFrame();
  });
  assertColor(await colorAt(page, 200, 150), [153, 0, 153]);
  await change(page, () => $("div").getAnimations()[0].finish());
  assertColor(await colorAt(page, 200, 150), [204, 0, 204]);
});

test("cards stack in paint order, by context, z-index and order", async (t) => {
  const tinted = (id, color, style) =>
    card(`${BOX}--frost-tint:${color};${style}`, "", `id="${id}" preset="plain"`);
  const body = `<div style="position:relative;z-index:1">${tinted("a", "red", "z-index:9")}</div>${tinted("b", "lime", "z-index:2")}
    <div id="grid" style="display:grid;padding:10px">${["blue", "yellow"].map((color, i) => card(`grid-area:1/1;--frost-tint:${color};order:${-i}`)).join("")}</div>`;
  const { page } = await openGlass(t, stage(imageOf("black") + body));
  assertColor(await colorAt(page, 200, 150), [0, 255, 0]);
  assertColor(await colorAt(page, 200, 25), [0, 0, 255]);
  await change(page, () => Object.assign($("#b").style, { zIndex: 0 }) && 0);
  assertColor(await colorAt(page, 200, 150), [255, 0, 0]);
});

test("a box clips glass to its round corners, and one that can scroll holds CSS glass", async (t) => {
  const box = `<div style="margin:0 40px;top:40px;position:relative;height:150px;overflow:clip;border-radius:24px">
    ${card("height:100px;margin-bottom:20px").repeat(2)}</div>`;
  const { page } = await openGlass(t, stage(IMAGE + box), { css });
  await assertAllWebGl(page);
  await assertLikeCss(page);
  await change(page, () => $("div").style.setProperty("overflow", "auto"));
  assert.deepEqual(await renderers(page), ["css", "css"]);
  await change(page, () => $("div").style.setProperty("height", "250px"));
  await assertAllWebGl(page);
});

test("each of ten stages down a page shows its own part of the backdrop", async (t) => {
  const { page } = await openGlass(
    t,
    stage(IMAGE + card(), "", "height:300px;margin-bottom:200px").repeat(10),
    { css },
  );
  const first = await screenshot(page);
  await page.evaluate(() => scrollTo(0, 4500));
  await untilRenderer(page, "webgl2", "frost-stage:last-of-type");
  assert.equal(shareApart(first, await screenshot(page), 1), 0);
});

for (const style of ["position: fixed", "position: sticky; top: 0; height: 300px; margin-bottom: -300px"]) {
  test(`a backdrop with ${style.split(";")[0]} gives CSS glass for as long as the page can scroll`, async (t) => {
    const list = card("height:110px;margin:0 30px 20px").repeat(12);
    const { page } = await openGlass(t, stage(IMAGE + list, "", "min-height:300px;display:flow-root"), {
      css: `${css} img { ${style} }`,
    });
    await change(page, () => scrollTo(0, 543));
    assert.deepEqual(await page.evaluate(() => [changes, stage.stats.frames]), [["scrolling"], 0]);
    await page.evaluate(() => {
      for (const extra of $$("frost-card").slice(2)) extra.remove();
    });
    await untilRenderer(page, "webgl2");
    await assertLikeCss(page);
  });
}

test("a 16,000 px stage has glass at its far end", async (t) => {
  const body = stage(imageOf("red") + card(`${BOX}top:15800px;--frost-tint:#00f8`), "", "height:16000px");
  const { page } = await openGlass(t, body);
  await change(page, () => scrollTo(0, 15700));
  await assertAllWebGl(page);
  assertColor(await colorAt(page, 200, 150), [93, 14, 150]);
  assert.ok((await page.evaluate(() => stage.stats.backdropBytes)) < 4e6);
});

test("scale, rotation, zoom and pixel ratio keep glass on its card", async (t) => {
  const { page, context } = await openGlass(t, stage(IMAGE + card()), { css, deviceScaleFactor: 1.25 });
  for (const style of ["scale:0.5", "rotate:10deg", "zoom:1.3"]) {
    await change(page, (text) => stage.setAttribute("style", `height:300px;${text}`), style);
    await assertAllWebGl(page);
    await assertLikeCss(page, style, { share: 0.012, levels: 24 });
  }
  await change(page, () => stage.setAttribute("style", "height:300px"));
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 401,
    height: 300,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction(() => {
    const canvas = stage.shadowRoot.querySelector("canvas");
    return Math.abs(canvas.width - 2 * canvas.getBoundingClientRect().width) < 0.01;
  });
});

test("a stage that starts hidden or empty is ready, and draws once it shows", async (t) => {
  const content = imageOf("black") + card(`${BOX}${SOLID}height:60px`);
  const { page } = await openGlass(
    t,
    stage(content, "hidden", "height:150px") + stage(content, "", "width:0;height:0"),
  );
  assert.deepEqual(await page.evaluate(() => $$("frost-stage").map((stage) => stage.stats.frames)), [0, 0]);
  await page.evaluate(() => {
    stage.hidden = false;
    $$("frost-stage")[1].style.cssText = "height:150px";
  });
  await untilRenderer(page, "webgl2", "frost-stage + * frost-card");
  await assertAllWebGl(page);
  for (const y of [100, 260]) assertColor(await colorAt(page, 200, y), MAGENTA);
});

test("a card moved in the page's own animation frame is drawn in that frame", async (t) => {
  const { page } = await openGlass(t, stage(IMAGE + card()));
  const draws = await page.evaluate(async () => {
    const counts = [];
    for (let step = 1; step < 5; step++) {
      await nextFrame();
      const before = stage.stats.frames;
      card.style.left = `${100 + step}px`;
      // Resize observers run after every callback of the frame, and before its paint.
      await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
      counts.push(stage.stats.frames - before);
    }
    return counts;
  });
  assert.deepEqual(draws, [1, 1, 1, 1]);
});

test("a script's animation of a wrapper is followed", async (t) => {
  const { page } = await openGlass(t, stage(`${imageOf("black")}<div>${card(BOX + SOLID)}</div>`));
  await page.evaluate(() => {
    const fade = $("div").animate({ opacity: [1, 0.5] }, { duration: 100, fill: "forwards" });
    return fade.finished.then(() => {});
  });
  await idle(page);
  assertColor(await colorAt(page, 200, 150), [128, 0, 128]);
});

test("a card between pixels has the same edges as a div", async (t) => {
  const box = `${BOX}left:100.4px;top:80.3px;width:99.3px;border-radius:0;${SOLID}`;
  const { page } = await openGlass(
    t,
    stage(imageOf("black") + card(box), "", "height:200px;margin:0.3px 0.2px"),
  );
  const ours = (await screenshot(page)).crop({ x: 90, y: 70, width: 120, height: 120 });
  await change(page, () => card.setAttribute("glass", "css"));
  assert.equal(
    shareApart(ours, (await screenshot(page)).crop({ x: 90, y: 70, width: 120, height: 120 }), 2),
    0,
  );
});
