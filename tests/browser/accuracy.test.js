import assert from "node:assert/strict";
import { test } from "node:test";
import { detailedPicture, gaussian } from "./support/gaussian.js";
import { difference, idle, openPage, Pixels, screenshot, useBrowser } from "./support/index.js";

useBrowser();

/** A stage of the picture's size in device pixels, wholly under one plain card. */
async function openCovered(t, picture, ratio = 1) {
  const [width, height] = [picture.width / ratio, picture.height / ratio];
  const { page } = await openPage(
    t,
    `<frost-stage style="width:${width}px;height:${height}px"><img slot="backdrop" src="/a.png" alt="">
      <frost-card preset="plain" style="position:absolute;inset:0;border-radius:0"></frost-card></frost-stage>`,
    { files: { "/a.png": picture.png() }, viewport: { width, height }, deviceScaleFactor: ratio },
  );
  return async (sigma) => {
    await page.evaluate(
      (blur) => document.querySelector("frost-card").style.setProperty("--frost-blur", blur),
      `${sigma}px`,
    );
    await idle(page);
    assert.equal(await page.evaluate(() => document.querySelector("frost-card").renderer), "webgl2");
    return screenshot(page);
  };
}

test("plain glass is within 56 dB of an exact Gaussian, on both sides of each change of level", async (t) => {
  const picture = detailedPicture(333, 211, 1);
  const blurred = await openCovered(t, picture);
  for (const sigma of [2, 2.6, 3.5, 3.7, 5.5, 7.1, 7.3, 11, 14.3, 14.5, 24, 29, 57, 58, 100]) {
    const { psnr, largest } = difference(await blurred(sigma), gaussian(picture, sigma));
    t.diagnostic(`σ ${sigma}: ${psnr.toFixed(1)} dB, at most ${largest.toFixed(1)} levels`);
    assert.ok(psnr >= 56, `σ ${sigma} gives ${psnr} dB`);
  }
});

test("σ is in CSS pixels at any pixel ratio", async (t) => {
  const picture = detailedPicture(303, 189, 2);
  for (const ratio of [1.5, 3]) {
    const blurred = await openCovered(t, picture, ratio);
    for (const sigma of [2, 13]) {
      const { psnr } = difference(await blurred(sigma), gaussian(picture, sigma * ratio));
      assert.ok(psnr >= 54, `σ ${sigma} at ratio ${ratio} gives ${psnr} dB`);
    }
  }
});

test("a dark gradient under heavy blur has no bands", async (t) => {
  const picture = Pixels.paint(600, 200, (x) => Array(3).fill(Math.floor(10 + x / 60)));
  const image = await (await openCovered(t, picture))(100);
  const exact = gaussian(picture.crop({ x: 0, y: 0, width: 600, height: 1 }), 100);
  for (let x = 0; x < picture.width; x++) {
    let mean = 0;
    for (let y = 0; y < picture.height; y++) mean += image.at(x, y)[1] / picture.height;
    // Without dither a column is up to half a level out.
    assert.ok(Math.abs(mean - exact.at(x, 0)[1]) < 0.33, `column ${x} is ${mean}, not ${exact.at(x, 0)[1]}`);
  }
});
