import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, eventsOf, offsetOf, openCards, stage, touchscreen } from "./support/drag.js";

const CONTROLS = `<frost-card id="a" movable style="width: 240px; height: 220px">
  <button id="button">Press</button> <a id="link" href="#followed">Link</a>
  <input id="field" value="some words"> <input id="slider" type="range" value="0">
  <p style="margin: 4px 0"><span id="words">Selectable words</span></p>
  <div id="scroller" style="height: 70px; overflow: auto"><div style="height: 400px"></div></div>
</frost-card>`;
const WITH_HANDLE = `<frost-card id="a" movable style="width: 200px; height: 200px; padding: 0">
  <header><div data-frost-handle style="height: 40px"><b id="title">Title</b></div></header>
</frost-card>`;

/** A point at a share of the element's width. */
async function pointOn(page, id, share = 0.5) {
  const { x, y, width, height } = await page.locator(`#${id}`).boundingBox();
  return [Math.round(x + width * share), Math.round(y + height / 2)];
}
const selection = (page) => page.evaluate(() => `${getSelection()}`);

test("controls and text in a movable card work by mouse", async (t) => {
  const { page } = await openCards(t, stage(CONTROLS));
  const [x, y] = await pointOn(page, "button");
  await drag(page, [x, y], [x + 5, y + 2]);
  await page.click("#link");
  assert.deepEqual(
    (await eventsOf(page, "click")).map(({ id }) => id),
    ["button", "link"],
  );
  assert.match(page.url(), /#followed$/);

  await drag(page, await pointOn(page, "field", 0.9), await pointOn(page, "field", 0));
  await page.keyboard.type("new");
  await page.keyboard.press("ArrowLeft");
  await drag(page, await pointOn(page, "slider", 0.05), await pointOn(page, "slider", 1));
  assert.deepEqual(await page.evaluate(() => [field.value, slider.value]), ["new", "100"]);
  await drag(page, await pointOn(page, "words", 0.01), await pointOn(page, "words", 1));
  assert.equal(await selection(page), "Selectable words");
  assert.deepEqual(await eventsOf(page, "frost-movestart"), []);
});

test("a drag from a button, a link or beside the text moves the card, and neither clicks nor selects", async (t) => {
  const { page } = await openCards(t, stage(CONTROLS));
  for (const [id, share] of [
    ["button", 0.5],
    ["link", 0.5],
    ["words", 1.4],
  ]) {
    const [x, y] = await pointOn(page, id, share);
    await drag(page, [x, y], [x + 30, y - 100]);
    await page.evaluate(() => a.removeAttribute("y"));
  }
  assert.deepEqual(await offsetOf(page), [90, 0]);
  assert.deepEqual(await eventsOf(page, "click"), []);
  assert.equal(await selection(page), "");
});

test("by touch, controls work, the card drags from its text, and the page scrolls from the background", async (t) => {
  const { page } = await openCards(t, stage(CONTROLS, "height: 1000px"), { hasTouch: true });
  const { swipe } = await touchscreen(page);
  await page.tap("#button");
  await page.tap("#link");
  await page.tap("#field");
  await page.waitForFunction(() => document.activeElement === field);
  assert.deepEqual(
    (await eventsOf(page, "click")).map(({ id }) => id),
    ["button", "link", "field"],
  );
  await swipe(await pointOn(page, "slider", 0.05), await pointOn(page, "slider", 1));
  assert.equal(await page.inputValue("#slider"), "100");

  const [x, y] = await pointOn(page, "words");
  await swipe([x, y], [x + 40, y - 16]);
  assert.deepEqual(await offsetOf(page), [40, -16]);
  assert.equal(await page.evaluate(() => scrollY), 0);

  const [scrollerX, scrollerY] = await pointOn(page, "scroller");
  await swipe([scrollerX, scrollerY], [scrollerX, scrollerY - 80]);
  await page.waitForFunction(() => scroller.scrollTop > 0);
  await swipe([380, 250], [380, 100]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await offsetOf(page), [40, -16]);
});

test("a handle limits where a drag starts, and the rest of the card scrolls the page", async (t) => {
  const { page } = await openCards(t, stage(WITH_HANDLE, "height: 1000px"), { hasTouch: true });
  const { swipe } = await touchscreen(page);
  await drag(page, [100, 150], [160, 180]);
  assert.deepEqual(await offsetOf(page), [0, 0]);
  await drag(page, [30, 30], [60, 90]);
  await swipe([150, 100], [190, 60]);
  assert.deepEqual(await offsetOf(page), [70, 20]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe([150, 220], [150, 100]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await offsetOf(page), [70, 20]);
});
