// The contrast limit holds under a card's content, follows it, and leaves the rest of the glass alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertSame,
  card,
  change,
  flat,
  imageOf,
  lowestContrast,
  openGlass,
  stage,
} from "./support/glass.js";
import { assertColor, frames, Pixels, screenshot } from "./support/index.js";
import { assertAtRest } from "./support/live.js";

const WHITE = [255, 255, 255];
const WIDE = "position:absolute;left:10px;top:10px;width:680px;height:140px;color:#fff;";
const viewport = { width: 700, height: 160 };
const files = {
  "/clear.png": flat(0, 0, 0, 0),
  "/sky.png": flat(140, 200, 255),
  "/yellow.png": flat(250, 210, 40),
};
// Glyphs would hide the glass under them.
const css = "frost-card { -webkit-text-fill-color: transparent } body { overflow: hidden }";
const FAR = "position:absolute;left:600px;top:60px";

/** White ink on a wide card over white, in a stage or with none. */
function open(
  t,
  content,
  { home = "stage", picture = "white", preset = "frosted", style = "", rules = "" } = {},
) {
  const glass = card(WIDE + style, content, `preset="${preset}"`);
  const body = home === "stage" ? stage(imageOf(picture) + glass, "", "height:160px") : glass;
  return openGlass(t, body, { viewport, files, css: css + rules });
}

/** The lowest ratio within an element's box, or that of its text. */
async function ratioUnder(page, selector) {
  const box = await page.locator(selector).evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return (element.firstChild?.data ? range : element).getBoundingClientRect().toJSON();
  });
  const area = { x: box.x, y: box.y, width: Math.floor(box.width), height: Math.floor(box.height) };
  return lowestContrast((await screenshot(page)).crop(area), WHITE);
}

async function assertReadable(page, selector, what = selector) {
  const ratio = await ratioUnder(page, selector);
  assert.ok(ratio >= 4.5, `${what} has a ratio of ${ratio}`);
}

async function assertUnshaded(page, x, what) {
  assertColor((await screenshot(page)).at(x, 80), WHITE, 4, what);
}

/** The hue of OKLCH, in degrees, as the browser works it out. */
const hueOf = (page, color) =>
  page.evaluate((rgb) => {
    document.body.style.color = `oklch(from rgb(${rgb}) l c h)`;
    return parseFloat(getComputedStyle(document.body).color.split(" ")[2]);
  }, color);

for (const preset of ["frosted", "liquid", "clear"]) {
  test(`one word on ${preset} glass leaves a bright sky bright`, async (t) => {
    const { page } = await open(t, "<b>Word</b>", { picture: "sky", preset });
    await assertReadable(page, "b");
    const far = { x: 280, y: 0, width: 420, height: 160 };
    const limited = (await screenshot(page)).crop(far);
    await change(page, () => card.style.setProperty("--frost-contrast", 1));
    assertSame(limited, (await screenshot(page)).crop(far), 3);
  });
}

test("yellow stays yellow under a word", async (t) => {
  const { page } = await open(t, `<b style="${FAR}">Word</b>`, { picture: "yellow" });
  await assertReadable(page, "b");
  const turn =
    (await hueOf(page, (await screenshot(page)).at(620, 80))) - (await hueOf(page, [250, 210, 40]));
  assert.ok(Math.abs(turn) <= 10, `the hue turns ${turn}°`);
});

test("icons, fields, markers and generated text are content, and what is hidden is not", async (t) => {
  const rules =
    ".glyph::before { content: '★' } #it { width: 24px; height: 24px; border: 0; background-color: #0000 }";
  const { page } = await open(t, "", { rules });
  const show = (html) => change(page, (text) => Object.assign(card, { innerHTML: text }) && 0, html);
  for (const html of [
    `<svg id="it" style="${FAR}"></svg>`,
    `<input id="it" style="${FAR}">`,
    `<img id="it" alt="" src="/clear.png" style="${FAR};display:block">`,
    `<i id="it" class="glyph" style="${FAR}"></i>`,
    `<i id="it" style="${FAR};mask-image:url(/white.png)"></i>`,
    `<li id="it" style="${FAR};color:#0000"></li>`,
    `<x-sealed id="it" style="${FAR}"></x-sealed>`,
  ]) {
    await show(html);
    await assertReadable(page, "#it", html);
    await assertUnshaded(page, 200, html);
  }
  for (const hiding of ["display:none", "visibility:hidden", "width:1px;height:1px;overflow:hidden"]) {
    await show(`.<b style="${FAR};${hiding}">Word</b>`);
    await assertUnshaded(page, 612, hiding);
  }
});

const LABEL = '<p style="margin:40px 0"><b>Word</b></p>';
const MOVES = {
  "its text grows": () => $("b").firstChild.appendData(" and more".repeat(30)),
  "an ancestor's class aligns it": () => document.documentElement.classList.add("end"),
  "a style sheet aligns it": () =>
    document.head.insertAdjacentHTML("beforeend", "<style>p { text-align: end }</style>"),
  "focus moves it": () =>
    Object.assign($("p"), { tabIndex: 0 }) &&
    nextFrame()
      .then(nextFrame)
      .then(() => $("p").focus()),
  "a script animates it": () =>
    $("p")
      .animate({ translate: ["0", "500px"] }, { duration: 100, fill: "forwards" })
      .finished.then(() => {}),
  "an animation is sought": async () => {
    const slide = $("p").animate({ translate: ["0", "1000px"] }, 1e6);
    slide.pause();
    for (let frame = 0; frame < 4; frame++) await nextFrame();
    slide.currentTime = 5e5;
  },
};

for (const home of ["stage", "page"]) {
  for (const [what, move] of Object.entries(MOVES)) {
    test(`in a ${home}, the shade follows content when ${what}`, async (t) => {
      const rules = ".end p, p:focus { text-align: end; outline: none }";
      const { page } = await open(t, LABEL, { home, rules });
      await assertUnshaded(page, 600, "at first");
      await change(page, move);
      await assertReadable(page, "b");
    });
  }

  test(`in a ${home}, the shade follows content in a shadow tree`, async (t) => {
    const { page } = await open(t, "<div></div>", { home });
    await change(
      page,
      (html) => {
        const host = document.createElement("div");
        host.attachShadow({ mode: "open" }).innerHTML = html;
        $("div").replaceWith(host);
      },
      LABEL,
    );
    await assertUnshaded(page, 600, "at first");
    await change(page, () => $("div").shadowRoot.firstChild.style.setProperty("text-align", "end"));
    await assertReadable(page, "b");
    await assertUnshaded(page, 60, "where it was");
  });
}

test("the shade keeps up with a running animation, and a spinner lets the page rest", async (t) => {
  const { page } = await open(t, LABEL);
  // It jumps, with no event, and then runs on.
  await page.evaluate(async () => {
    const at = (offset, translate) => ({ offset, translate });
    const slide = $("p").animate([at(0, "0"), at(1e-4, "0"), at(1e-4, "500px"), at(1, "500px")], 3e6);
    while (slide.currentTime <= 300) await nextFrame();
  });
  await frames(page, 3);
  await assertReadable(page, "b");
  await page.evaluate(() => {
    $("p").getAnimations()[0].cancel();
    $("p").animate({ rotate: ["0deg", "1deg"] }, { duration: 500, iterations: Infinity });
  });
  await assertAtRest(page);
});

test("all of a scroller is content, wherever its text is just now", async (t) => {
  const list =
    '<div id="list" style="width:200px;height:90px;overflow:auto;scrollbar-width:none"><p style="margin:300px 0">Word</p></div>';
  const { page } = await open(t, list);
  await assertReadable(page, "#list");
  await assertUnshaded(page, 600, "beside it");
});

test("content is found on a card that is turned and scaled", async (t) => {
  const { page } = await open(t, LABEL, { style: "rotate:180deg;scale:0.9" });
  await assertReadable(page, "b");
  await assertUnshaded(page, 100, "the far end");
});

test("many scattered words each keep their ratio", async (t) => {
  const word = (_, i) =>
    `<b id="w${i}" style="position:absolute;left:${10 + 56 * i}px;top:${i % 2 ? 110 : 10}px">i</b>`;
  const { page } = await open(t, Array.from({ length: 12 }, word).join(""));
  for (let i = 0; i < 12; i++) await assertReadable(page, `#w${i}`);
});

test("a huge card is all content, and neither it nor a card with no contrast is searched", async (t) => {
  const { page } = await open(t, LABEL);
  await page.evaluate(() => {
    window.reads = 0;
    const read = Range.prototype.getBoundingClientRect;
    Range.prototype.getBoundingClientRect = function () {
      reads++;
      return read.call(this);
    };
  });
  await change(page, () =>
    card.insertAdjacentHTML("beforeend", `<div hidden>${"<i>a</i>".repeat(25_000)}</div>`),
  );
  assert.ok(
    lowestContrast((await screenshot(page)).crop({ x: 20, y: 20, width: 660, height: 120 }), WHITE) >= 4.5,
  );
  await change(page, () => {
    $("[hidden]").remove();
    card.style.setProperty("--frost-contrast", 1);
  });
  assert.equal(await page.evaluate(() => reads), 0);
});

test("a preset's lens shrinks on a bar, and the page's own does not", async (t) => {
  const ramp = Pixels.paint(700, 160, (_, y) => [y, y, y]).png();
  const bar = card(
    `${WIDE}top:50px;height:56px;--frost-blur:0px;--frost-highlight:0;--frost-tint:#0000`,
    "",
    'preset="liquid"',
  );
  const { page } = await openGlass(t, stage(imageOf("ramp") + bar, "", "height:160px"), {
    viewport,
    files: { "/ramp.png": ramp },
  });
  const shiftAtEdge = async () => (await screenshot(page)).at(350, 50)[1] - 50;
  const arc = (1 - Math.sqrt(1 - 0.84 * (1 - 0.5 / (0.2 * 56)) ** 2)) / 0.6;
  assertColor([await shiftAtEdge()], [arc * 0.25 * 56], 1.5);
  await change(page, () => card.style.setProperty("--frost-refraction", "40px"));
  assertColor([await shiftAtEdge()], [arc * 40], 1.5);
});
