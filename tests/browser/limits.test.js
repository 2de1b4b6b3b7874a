import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BOX,
  card,
  change,
  colorAt,
  IMAGE,
  imageOf,
  openGlass,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor } from "./support/index.js";

const TINY =
  "frost-card { float: left; width: 8px; height: 8px; margin: 1px; padding: 0; border-radius: 0; --frost-tint: #f0f }";
const cards = (count) => '<frost-card preset="plain"></frost-card>'.repeat(count);

test("moving one of 1,000 cards reads that card alone", async (t) => {
  const { page } = await openGlass(t, stage(imageOf("black") + cards(1000)), { css: TINY });
  const { read, drawn } = await page.evaluate(async () => {
    Object.assign(card, { y: 260, z: 1 });
    for (let i = 0; i < 4; i++) await nextFrame();
    const elements = new Set();
    const { getBoundingClientRect } = Element.prototype;
    Element.prototype.getBoundingClientRect = function () {
      elements.add(this);
      return getBoundingClientRect.call(this);
    };
    window.getComputedStyle = new Proxy(getComputedStyle, {
      apply: (get, _, args) => elements.add(args[0]) && get(...args),
    });
    const before = stage.stats.frames;
    // The pauses let it come to rest, at fractions of a pixel, and be watched again.
    for (let step = 1; step < 13; step++) {
      card.x = step * 3.3;
      for (let pause = 0; pause <= step % 4; pause++) await nextFrame();
    }
    card.x = 50;
    await nextFrame();
    return {
      read: $$("frost-card").filter((one) => elements.has(one)).length,
      drawn: stage.stats.frames - before,
    };
  });
  assert.equal(read, 1);
  assert.ok(drawn >= 4);
  for (const [x, y] of [
    [55, 265],
    [395, 245],
  ])
    assertColor(await colorAt(page, x, y), [255, 0, 255]);
});

test("past 4,096 cards a stage turns to CSS glass, and back", async (t) => {
  const body = stage(`${IMAGE + cards(1)}<div hidden>${cards(4096)}</div>`);
  const { page, warnings } = await openGlass(t, body, { css: TINY });
  assert.deepEqual(await page.evaluate(() => changes), ["limit"]);
  assert.match(warnings.join(), /4096/);
  assertColor(await colorAt(page, 5, 5), [255, 0, 255]);
  await page.evaluate(() => $("div").lastChild.remove());
  await untilRenderer(page, "webgl2");
});

test("absurd CSS values are clamped in silence", async (t) => {
  const absurd = [
    ["--frost-blur:1e9px;--frost-bevel:1e30px;--frost-refraction:calc(infinity * 1px)"],
    ["--frost-blur:-4px;--frost-grain:-7;--frost-dispersion:calc(NaN);--frost-contrast:1e9"],
    ["--frost-blur:red;--frost-tint:12px;--frost-blur-end:9e9px;--frost-blur-angle:1e30deg"],
    ["width:1e7px;height:1e7px;border-radius:0"],
    ["border-radius:calc(infinity * 1px)"],
    ["scale:0", false],
    ["scale:1e3"],
    ["transform:perspective(10px) rotateY(80deg)"],
  ];
  // Glass is half as bright as the backdrop, so neither a missing card nor a black or white one passes for it.
  const { page, warnings, errors } = await openGlass(t, stage(imageOf("red") + card()), {
    css: "frost-stage { overflow: clip; --frost-tint: #00000080 }",
  });
  for (const [style, shows = true] of absurd) {
    await change(page, (text) => card.setAttribute("style", text), BOX + style);
    assert.equal(await page.evaluate(() => stage.renderer), "webgl2", style);
    assertColor(await colorAt(page, 200, 150), shows ? [100, 15, 15] : [200, 30, 30], 2, style);
  }
  assert.deepEqual([warnings, errors], [[], []]);
});
