// Merging, corner shapes, the magnifier and the light, from CSS to pixels. tests/gl checks the maths more closely.
import assert from "node:assert/strict";
import { test } from "node:test";
import { card, change, flat, imageOf, openGlass, renderers, stage } from "./support/glass.js";
import { assertColor, difference, frames, Pixels, screenshot } from "./support/index.js";

const WHITE = "frost-card { position: absolute; padding: 0; --frost-blur: 0px; --frost-tint: #fff }";
const at = (x, y, side, style = "", content = "") =>
  card(`left:${x}px;top:${y}px;width:${side}px;height:${side}px;${style}`, content);

/** Holds every transition half-way. */
async function halfWay(page, action) {
  await page.evaluate(action);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 450_000;
  });
  await frames(page, 6);
  return screenshot(page);
}

test("siblings merge and others do not, text under a sibling included, and the distance transitions", async (t) => {
  const body = stage(`${imageOf("black")}
    <div>${at(10, 10, 60) + at(90, 10, 60)}</div>
    <div>${at(10, 110, 60)}</div><div>${at(90, 110, 60)}</div>
    <div>${at(10, 210, 60, "", "Words") + at(30, 210, 60)}</div>
    <div id="slow" style="--frost-merge:0px">${at(200, 10, 60) + at(280, 10, 60) + at(200, 102, 60)}</div>`);
  const css = `${WHITE} frost-stage { --frost-merge: 24px } #slow { transition: --frost-merge 900s linear }`;
  const { page, warnings, errors } = await openGlass(t, body, { css });
  assert.deepEqual(new Set(await renderers(page)), new Set(["webgl2"]));
  const before = await screenshot(page);
  assert.deepEqual([before.at(80, 40)[0], before.at(80, 140)[0], before.at(270, 40)[0]], [255, 0, 0]);

  const during = await halfWay(page, () => $("#slow").style.setProperty("--frost-merge", "50px"));
  assert.deepEqual(
    [during.at(270, 40)[0], during.at(230, 86)[0]],
    [255, 0],
    "gaps of 20 and 32 at a merge of 25",
  );
  assert.deepEqual([warnings, errors], [[], []]);
});

test("convex corner shapes match the browser's outline to a pixel, also in a transition", async (t) => {
  const shapes = [
    "squircle",
    "superellipse(0.5) superellipse(3)",
    "bevel round square superellipse(infinity)",
    "round",
    "scoop",
  ];
  const boxes = shapes.map((shape, i) =>
    at(
      10 + 130 * (i % 3),
      10 + 140 * Math.floor(i / 3),
      120,
      `border-radius:56px 50px / 56px 40px;corner-shape:${shape}`,
    ),
  );
  const css = `${WHITE} frost-card { transition: corner-shape 900s linear }`;
  const { page } = await openGlass(t, stage(imageOf("black") + boxes.join("")), { css });
  const webgl = await halfWay(page, () =>
    $$("frost-card")[3].style.setProperty("corner-shape", "superellipse(4)"),
  );
  assert.deepEqual(await renderers(page), ["webgl2", "webgl2", "webgl2", "webgl2", "css"]);
  await page.evaluate(() => $("frost-stage").setAttribute("glass", "css"));
  await frames(page, 6);
  assert.deepEqual(new Set(await renderers(page)), new Set(["css"]));
  const { largest, mean } = difference(webgl, await screenshot(page));
  // An outline that is a pixel out is all 255 levels out somewhere.
  assert.ok(largest < 200 && mean < 0.3, `up to ${largest} levels apart, and ${mean} on average`);
});

test("a loupe shows detail that the screen is too coarse for", async (t) => {
  const files = { "/fine.png": Pixels.paint(1600, 1200, (x) => Array(3).fill(x % 4 < 2 ? 0 : 255)).png() };
  const loupe = at(160, 110, 80, "position:absolute;padding:0;--frost-blur:0px;--frost-magnify:4");
  const { page } = await openGlass(t, stage(`<img slot="backdrop" src="/fine.png" alt="">${loupe}`), {
    files,
  });
  const picture = await screenshot(page);
  assertColor(
    [200, 201, 202, 203].map((x) => picture.at(x, 150)[0]),
    [0, 0, 255, 255],
    8,
  );
});

test("the light turns the rim and the shadow in both kinds of glass, and transitions from its default", async (t) => {
  const css = `frost-card { position: absolute; padding: 0; --frost-highlight: 1; --frost-shadow: 1 }`;
  const body = stage(imageOf("grey") + at(40, 80, 120) + at(240, 80, 120, "--frost-light-angle:0.25turn"));
  const { page } = await openGlass(t, body, { css, files: { "/grey.png": flat(128, 128, 128) } });
  await change(page, () => {
    $$("frost-card")[1].glass = "css";
    card.style.transition = "--frost-light-angle 900s linear";
  });
  // Half-way from -37° to 217°.
  const picture = await halfWay(page, () => card.style.setProperty("--frost-light-angle", "217deg"));
  assert.deepEqual(await renderers(page), ["webgl2", "css"]);
  for (const left of [40, 240]) {
    const level = (x, y = 140) => picture.at(left + x, y)[0];
    assert.ok(level(119) > level(60, 80) + 40, "the right edge is lit, and not the top");
    assert.ok(level(-3) < level(123) - 15, "the shadow falls to the left");
    assertColor([level(60, 77)], [level(60, 202)], 2, "the shadow above and below");
  }
});
