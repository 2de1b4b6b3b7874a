import assert from "node:assert/strict";
import { test } from "node:test";
import { assertColor, difference, idle, openPage, Pixels, screenshot } from "./support/index.js";

const set = (page, attributes) =>
  page.evaluate((values) => Object.assign(document.querySelector("frost-stage"), values), attributes);

test("the scene stays on the canvas in every frame that draws cards", async (t) => {
  const { page } = await openPage(
    t,
    `<frost-stage scene paused style="height:300px"><frost-card preset="plain" style="width:60px;height:60px"></frost-card></frost-stage>`,
  );
  const clear = { x: 200, y: 0, width: 200, height: 300 };
  const first = (await screenshot(page)).crop(clear);
  await page.evaluate(() => document.querySelector("frost-card").setAttribute("x", 20));
  await idle(page);
  assert.equal(difference((await screenshot(page)).crop(clear), first).largest, 0);
  assert.ok(
    difference(
      first,
      Pixels.paint(200, 300, () => [255, 255, 255]),
    ).mean > 50,
  );
});

test("grab decides whether glass sees glass", async (t) => {
  const card = (left, tint) =>
    `<frost-card preset="plain" style="position:absolute;inset:20px auto 20px ${left}px;width:170px;--frost-blur:2px;--frost-tint:${tint}"></frost-card>`;
  const { page } = await openPage(
    t,
    `<frost-stage style="height:300px"><img slot="backdrop" alt="" src="${Pixels.paint(4, 3, () => [0, 0, 0]).dataUrl()}">
      ${card(20, "rgb(255 0 0 / 0.5)")}${card(120, "rgb(0 255 0 / 0.5)")}</frost-stage>`,
  );
  for (const [grab, red] of Object.entries({ auto: 64, shared: 0, "per-card": 64 })) {
    await set(page, { grab });
    await idle(page);
    assertColor((await screenshot(page)).at(170, 150), [red, 128, 0], 2, grab);
  }
});

test("only per-card lets a card see the glass beside it", async (t) => {
  const card = (left, style) =>
    `<frost-card preset="plain" style="position:absolute;inset:0 auto 0 ${left}px;width:200px;padding:0;border-radius:0;${style}"></frost-card>`;
  const { page } = await openPage(
    t,
    `<frost-stage style="height:300px"><img slot="backdrop" alt="" src="${Pixels.paint(4, 3, () => [0, 0, 0]).dataUrl()}">
      ${card(0, "--frost-tint:red")}${card(200, "--frost-blur:10px")}</frost-stage>`,
  );
  // A pixel 10.5 px from the red card has the 14.7% of a Gaussian that lies beyond 1.05 σ.
  for (const [grab, red] of Object.entries({ auto: 0, shared: 0, "per-card": 0.147 * 255 })) {
    await set(page, { grab });
    await idle(page);
    assertColor((await screenshot(page)).at(210, 150), [red, 0, 0], 3, grab);
  }
});

test("the classic kernels have their published widths", async (t) => {
  const step = Pixels.paint(400, 40, (x) => Array(3).fill(x < 201 ? 0 : 255));
  const { page } = await openPage(
    t,
    `<frost-stage style="height:40px"><img slot="backdrop" alt="" src="${step.dataUrl()}">
      <frost-card preset="plain" style="position:absolute;inset:0;border-radius:0"></frost-card></frost-stage>`,
  );
  for (const [attributes, sigma] of [
    [{ kernel: "separable" }, 6.4],
    [{ kernel: "cone" }, 9.08],
    [{ iterations: 5, spread: 1 }, 26.15],
  ]) {
    await set(page, attributes);
    await idle(page);
    const image = await screenshot(page);
    let [area, variance] = [0, 0];
    for (let x = 0; x < image.width; x++) {
      let level = 0;
      for (let y = 4; y < 36; y++) level += image.at(x, y)[1] / 255 / 32;
      area += level;
      variance += 2 * (x + 0.5 - 201) * (Number(x >= 201) - level);
    }
    assert.ok(Math.abs(Math.sqrt(variance) / sigma - 1) < 0.02, `σ is ${Math.sqrt(variance)}, not ${sigma}`);
    assert.ok(Math.abs(400 - area - 201) < 0.15, `the edge is at ${400 - area}`);
  }
});
