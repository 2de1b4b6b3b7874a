// Pages that once showed a wrong picture, each against its twin made of `div`s and `backdrop-filter`.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startChromiumRig } from "../differential/chromium.js";
import { tintOf } from "../differential/pages/parts.js";
import {
  card,
  change,
  colorAt,
  IMAGE,
  imageOf,
  openGlass,
  sharpness,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, frames, screenshot } from "./support/index.js";
import { assertShades, definePainters, RED, SHADED } from "./support/live.js";

const CSS = `#stage { height: 160px; --frost-blur: 3px; --frost-tint: ${tintOf("255 0 255")} }
  #card { box-sizing: border-box; height: 100% }
  #box { position: absolute; left: 50px; top: 30px; width: 140px; height: 100px }
  @keyframes fade-in { from { opacity: 0 } }
  @keyframes fade-out { to { opacity: 0 } }`;
/** Stands half-way for minutes, while it runs. */
const HALF_WAY = { duration: 900_000, easing: "steps(2, jump-start)" };
const HALF_WAY_CSS = `${HALF_WAY.duration}ms ${HALF_WAY.easing}`;

const image = (name, attributes = 'slot="backdrop"') =>
  `<img id="${name}" src="${name}.png" alt="" ${attributes}>`;
const glass = (content = "") => `<frost-card id="card" preset="plain">${content}</frost-card>`;
const SLIDES = `<div id="slides" slot="backdrop">
  <div id="first">${image("a", "")}</div><div id="second">${image("b", "")}</div></div>`;
const SLIDES_CSS = "#slides img { display: block; width: 100%; height: 100% }";
const SECOND_IMAGE = image("a") + image("b");
const step = (name, ...actions) => ({ name, actions });
const restyle = (id, declarations) => ({ type: "style", id, declarations });
const scroll = (id, top) => step("after a scroll", { type: "scroll", id, left: 0, top });

const PAGES = {
  "a wrapper's round corners clip the glass": {
    css: "#box { overflow: hidden; border-radius: 0 0 70px 70px } #card { border-radius: 0 }",
  },
  "a round clip around a square one clips the glass": {
    css: "#box { overflow: hidden; border-radius: 50% } #inner { overflow: hidden; height: 100% }",
    content: `<div id="inner">${glass()}</div>`,
  },
  "a turned wrapper clips the glass": {
    css: "#box { overflow: hidden; rotate: 45deg } #card { margin: -30px; height: 160px; rotate: -45deg }",
  },
  "a card's filter applies to its glass": { css: "#card { filter: invert(1) }" },
  "glass fades with a wrapper that a scroll fades": {
    css: "#box { animation: fade-out linear both; animation-timeline: scroll(root); animation-range: 0 20px }",
    steps: [scroll("root", 10), scroll("root", 25)],
  },
  "glass takes a corner shape on hover": {
    css: "#card { border-radius: 50px } #card:hover { corner-shape: bevel }",
    steps: [{ name: "on hover", hover: "card" }],
  },
  "a card that reaches behind the eye has glass": {
    css: "#card { margin-left: -80px; width: 300px; transform: perspective(100px) rotateY(70deg) }",
  },
  "a card's fixed child stays put when the kind of glass changes": {
    css: "#child { position: fixed; left: 10px; top: 10px; padding: 10px; background: #00f }",
    content: glass('<div id="child"></div>'),
    steps: [step("as CSS glass", { type: "attribute", id: "card", name: "glass", value: "css" })],
  },
  "glass shows the slide that a track is moved to": {
    css: `${SLIDES_CSS} #slides { display: flex } #slides div { flex: 0 0 100% }`,
    backdrop: SLIDES,
    steps: [step("on the second slide", restyle("slides", "translate: -100%"))],
  },
  "glass shows the image that a backdrop is scrolled to": {
    css: `${SLIDES_CSS} #slides { overflow: auto } #slides img { position: static }`,
    backdrop: `<div id="slides" slot="backdrop">${image("a", "")}${image("b", "")}</div>`,
    steps: [scroll("slides", 80), scroll("slides", 160)],
  },
  "glass shows the upper of two backdrops": { backdrop: SECOND_IMAGE },
  "glass follows two slides that both fade": {
    css: `#first, #second { transition: opacity ${HALF_WAY_CSS} } #second { opacity: 0 }`,
    backdrop: `<div id="first" slot="backdrop">${image("a", "")}</div>
      <div id="second" slot="backdrop">${image("b", "")}</div>`,
    steps: [
      step("during the fade", restyle("first", "opacity: 0"), restyle("second", "opacity: 1")),
      step(
        "after the fade",
        ...["first", "second"].map((id) => ({ type: "advance", id, time: HALF_WAY.duration })),
      ),
    ],
  },
  "glass follows an image that fades in by a transition": {
    css: `#b { opacity: 0; transition: opacity ${HALF_WAY_CSS} }`,
    backdrop: SECOND_IMAGE,
    steps: [
      step("during the fade", restyle("b", "opacity: 1")),
      step("after the fade", { type: "advance", id: "b", time: HALF_WAY.duration }),
    ],
  },
  "glass follows an image that fades in by animate()": {
    css: "#b { opacity: 0 }",
    backdrop: SECOND_IMAGE,
    steps: [
      step("during the fade", { type: "animate", id: "b", keyframes: { opacity: 1 }, timing: HALF_WAY }),
    ],
  },
  "glass follows an image that fades in and out for ever": {
    css: `#b { animation: fade-in ${HALF_WAY_CSS} infinite alternate }`,
    backdrop: SECOND_IMAGE,
    steps: [step("later", { type: "advance", id: "b", time: 0.75 * HALF_WAY.duration })],
  },
};

let rig;
before(async () => {
  rig = await startChromiumRig();
});
after(() => rig?.close());

for (const [name, { css = "", backdrop = image("a"), content = glass(), steps = [] }] of Object.entries(
  PAGES,
)) {
  test(name, async () => {
    const html = `<frost-stage id="stage">${backdrop}<div id="box">${content}</div></frost-stage>
      <div style="height: 200px"></div>`;
    const [{ failure }] = await rig.check([{ name, css: CSS + css, html, steps }]);
    assert.ok(!failure, failure);
  });
}

test("glass travels with its card in a view transition, and leaves no ghost", async (t) => {
  const style = `position:absolute;left:10px;top:100px;width:100px;height:100px;view-transition-name:card;
    --frost-tint:rgb(0 0 0 / 0.5)`;
  const css = `::view-transition-group(*), ::view-transition-old(*), ::view-transition-new(*) {
    animation-duration: 900s; animation-timing-function: linear }`;
  const { page } = await openGlass(t, stage(imageOf("white") + card(style)), { css });
  await page.evaluate(async () => {
    await document.startViewTransition(() => card.style.setProperty("left", "290px")).ready;
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 450_000;
    }
  });
  await frames(page, 6);
  const picture = await screenshot(page);
  assertColor(picture.at(200, 150), [128, 128, 128], 4, "the card, half-way");
  assertColor(picture.at(60, 150), [255, 255, 255], 2, "where it was");
  assertColor(picture.at(340, 150), [255, 255, 255], 2, "where it is going");
});

test("glass forgets the picture of a canvas whose context is lost", async (t) => {
  const body = stage(`<canvas slot="backdrop"></canvas>${SHADED}`);
  const { page } = await openGlass(t, body, { init: definePainters });
  await page.waitForFunction((color) => {
    paintGl($("canvas"), color);
    return card.renderer === "webgl2";
  }, RED);
  await assertShades(page, RED);
  await change(page, async () => {
    const lost = new Promise((resolve) => $("canvas").addEventListener("webglcontextlost", resolve));
    $("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await lost;
  });
  const bare = await colorAt(page, 60, 150);
  assertColor(
    await colorAt(page, 200, 150),
    bare.map((level) => level / 2),
    3,
  );
});

const SECTION = `<section style="position:absolute;inset:60px 0 0;background:#fff;color:#000">
  ${"Words beneath the menu. ".repeat(30)}</section>`;
const MENU = "position:absolute;left:20px;top:70px;width:200px;height:120px;color:#fff;";
const IN_MENU = { x: 40, y: 90, width: 160, height: 80 };

function meanLevel({ data }) {
  const greens = data.filter((_, i) => i % 4 === 1);
  return greens.reduce((sum, level) => sum + level, 0) / greens.length;
}

const BACKDROP_ROOTS = {
  "a finished fade": "animation:fade-in 1ms both",
  "will-change: opacity": "will-change:opacity",
  "a drop shadow": "filter:drop-shadow(0 2px 4px #0004)",
};
const HEADERS = {
  card,
  wrapper: (style, content) => `<div style="${style}">${content}</div>`,
};
for (const [kind, header] of Object.entries(HEADERS)) {
  test(`a menu over a white section is as readable as CSS glass, in a ${kind} that is a backdrop root`, async (t) => {
    const menu = card(MENU, "A link. ".repeat(20), 'id="menu" hidden');
    const body = stage(IMAGE + SECTION + header("position:sticky;top:0;height:50px", menu));
    const { page } = await openGlass(t, body, { css: "@keyframes fade-in { from { opacity: 0 } }" });
    const show = (style, glass) =>
      change(
        page,
        ([extra, forced]) => {
          $("#menu").parentElement.style.cssText = `position:sticky;top:0;height:50px;${extra}`;
          $("#menu").hidden = false;
          stage.glass = forced;
        },
        [style, glass],
      ).then(() => screenshot(page, { clip: IN_MENU }));
    for (const [name, style] of Object.entries(BACKDROP_ROOTS)) {
      const [ours, css] = [await show(style, null), await show(style, "css")];
      assert.ok(meanLevel(ours) < 170, `with ${name} the menu is too pale for white text`);
      assert.ok(meanLevel(ours) <= meanLevel(css) + 3, `with ${name} the menu is paler than CSS glass`);
    }
  });
}

test("a menu with `transition: all` keeps its blur once it has faded in over text", async (t) => {
  const css = "frost-card { opacity: 0 } .open { transition: all 900s linear; opacity: 1 }";
  const { page } = await openGlass(t, stage(IMAGE + SECTION + card(MENU)), { css });
  await page.evaluate(() => card.classList.add("open"));
  // After the page's own transition come any that our styles have set off.
  for (const share of [1, 0.5, 0.99, 1]) {
    await frames(page, 4);
    await page.evaluate((time) => {
      for (const animation of [...card.getAnimations(), ...card.shadowRoot.getAnimations()]) {
        animation.currentTime = time;
      }
    }, share * 900_000);
    await frames(page, 4);
    const steps = sharpness(await screenshot(page, { clip: IN_MENU }));
    assert.ok(steps < 8, `the text beneath has steps of ${steps} levels`);
  }
});

test("a sticky header has the browser's own glass before a scroll begins", async (t) => {
  // The compositor scrolls before any script hears of it, so glass in the stage's canvas would slide off.
  const header = card("position:sticky;top:0;height:60px;--frost-tint:rgb(0 0 0 / 0.5)");
  const { page } = await openGlass(t, stage(imageOf("white") + header, "", "height:900px"));
  assert.equal(await page.evaluate(() => card.renderer), "css");
  await change(page, () => scrollTo(0, 100));
  await untilRenderer(page, "css");
  assertColor(await colorAt(page, 200, 30), [128, 128, 128], 3);
  assertColor(await colorAt(page, 200, 70), [255, 255, 255]);
});
