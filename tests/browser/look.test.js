// Each look property, from CSS to pixels. tests/gl checks the same maths more closely.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "./support/gaussian.js";
import { lowestContrast } from "./support/glass.js";
import { assertColor, idle, openPage, Pixels, screenshot } from "./support/index.js";

const grey = (level) => [level, level, level];

/** A 240 × 160 stage over a picture, with a card at 40, 30 of 160 × 100. Gives a way to restyle and look. */
async function openCard(t, colorAt, { preset = "plain", ratio = 1 } = {}) {
  const picture = Pixels.paint(240 * ratio, 160 * ratio, colorAt);
  const { page } = await openPage(
    t,
    `<style>frost-card { position: absolute; left: 40px; top: 30px; width: 160px; height: 100px; box-sizing: border-box }</style>
    <frost-stage style="height:160px"><img slot="backdrop" alt="" src="${picture.dataUrl()}">
      <frost-card preset="${preset}"><svg style="position:absolute;inset:0;width:100%;height:100%"></svg></frost-card></frost-stage>`,
    { viewport: { width: 240, height: 160 }, deviceScaleFactor: ratio },
  );
  return async (style) => {
    await page.evaluate((text) => document.querySelector("frost-card").setAttribute("style", text), style);
    await idle(page);
    return screenshot(page);
  };
}

test("bevel, refraction and dispersion bend the view by the documented arc", async (t) => {
  const look = await openCard(t, (x) => grey(x));
  const image = await look(
    "--frost-blur:0px; --frost-bevel:20px; --frost-refraction:60px; --frost-dispersion:1",
  );
  const shift = (60 * (1 - Math.sqrt(1 - 0.84 * (1 - 1.5 / 20) ** 2))) / 0.6;
  assertColor(
    image.at(41, 80),
    [0.7, 0.85, 1].map((share) => 41 + share * shift),
    1.5,
  );
  assertColor(image.at(120, 80), grey(120), 1);
});

test("highlight, shadow and grain have their documented strengths", async (t) => {
  const look = await openCard(t, () => grey(100));
  const lit = await look("--frost-highlight:1; --frost-shadow:1");
  assertColor(lit.at(120, 30), grey(100 + 155 * (0.25 + 0.75 * 0.8 ** 2)), 2, "the top edge");
  const along = (18 + 0.5 - 7.2) / 36;
  const falloff = 1 - along * along * (3 - 2 * along);
  assertColor(lit.at(120, 130), grey(100 * (1 - 0.5 * falloff * (0.25 + 0.75 * falloff))), 1.5, "the shadow");

  const grained = await look("--frost-grain:1");
  const levels = Array.from({ length: 3000 }, (_, i) => grained.at(70 + (i % 100), 60 + i / 100)[0]);
  assertColor([Math.min(...levels), Math.max(...levels)], [100 - 20.4, 100 + 20.4], 1.5, "the grain's range");
});

test("progressive blur follows its angle", async (t) => {
  const look = await openCard(t, (_, y) => grey(y < 80 ? 0 : 255));
  const image = await look("--frost-blur:0px; --frost-blur-end:16px; --frost-blur-angle:90deg");
  for (const x of [70, 120, 180]) {
    let variance = 0;
    for (let y = 31; y < 129; y++)
      variance += 2 * (y + 0.5 - 80) * (Number(y >= 80) - image.at(x, y)[1] / 255);
    const asked = (16 * (x + 0.5 - 40)) / 160;
    assert.ok(Math.abs(Math.sqrt(variance) / asked - 1) < 0.1, `σ is ${Math.sqrt(variance)}, not ${asked}`);
  }
});

test("a thin line does not shimmer as a card steps across it by quarter pixels", async (t) => {
  const look = await openCard(t, (x) => grey(x === 150 ? 255 : 0), { ratio: 1.25 });
  const sigma = 4 * 1.25;
  for (let step = 0; step < 8; step++) {
    const image = await look(`--frost-blur:4px; translate:${step / 4}px`);
    for (let x = 135; x < 166; x++) {
      const exact = (255 * Math.exp(-((x - 150) ** 2) / (2 * sigma ** 2))) / (sigma * Math.sqrt(2 * Math.PI));
      assertColor(image.at(x, 100), grey(exact), 1.5, `step ${step}, column ${x}`);
    }
  }
});

test("any text colour keeps its contrast over black, white and pure colours", async (t) => {
  const random = seeded(1);
  const colors = [0, 7, 1, 6, 2, 5, 3, 4].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 255 : 0)));
  const look = await openCard(t, (x) => colors[Math.floor(x / 30)], { preset: "liquid" });
  for (let round = 0; round < 8; round++) {
    const ink = [0, 0, 0].map(() => Math.round(round % 2 ? 110 * random() : 255 - 110 * random()));
    const image = await look(`color:rgb(${ink}); left:${10 * round}px; --frost-blur:${3 * round}px`);
    const lowest = lowestContrast(image.crop({ x: 10 * round + 16, y: 46, width: 128, height: 68 }), ink);
    assert.ok(lowest >= 4.5, `ink ${ink} has a ratio of ${lowest}`);
  }
});
