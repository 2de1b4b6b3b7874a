import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, openUrl, screenshot } from "./support/index.js";
import { serveSite } from "./support/site.js";

/** What sticks out of the page or of its card, and the hero's cards that overlap. */
function findFaults() {
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  const cards = [...document.querySelectorAll("#hero frost-card")];
  const boxes = cards.map((card) => card.getBoundingClientRect());
  cards.forEach((card, index) => {
    const name = card.id || card.className;
    const a = boxes[index];
    if (a.left < 0 || a.right > clientWidth) faults.push(`${name} is off the page`);
    if (card.scrollWidth > card.clientWidth || card.scrollHeight > card.clientHeight)
      faults.push(`${name} overflows`);
    const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    if (boxes.slice(0, index).some(overlaps)) faults.push(`${name} overlaps another card`);
  });
  return faults;
}

test("the demo page before its scripts arrive", async (t) => {
  const base = await serveSite(t);
  const { page, context } = await openUrl(t, base, {
    javaScriptEnabled: false,
    viewport: { width: 375, height: 667 },
  });

  await t.test("shows the poster", async () => {
    const height = await page.locator("#hero").evaluate((hero) => hero.offsetHeight);
    const clip = { x: 0, y: 0, width: 4, height: 600 };
    const shown = await screenshot(page, { clip });
    const poster = await context.newPage();
    await poster.setContent(
      `<body style="margin: 0"><div style="height: ${height}px; background: url(${base}assets/poster.jpg) center / cover">`,
    );
    assert.ok(difference(shown, await screenshot(poster, { clip })).mean < 4);
    await poster.close();
  });

  await t.test("fits every screen from a phone to 4K", async () => {
    for (const [width, height] of [
      [320, 568],
      [375, 667],
      [640, 900],
      [844, 390],
      [960, 700],
      [1366, 680],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await page.evaluate(findFaults), [], `${width}×${height}`);
    }
  });
});
