import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  CARD,
  cornerOf,
  eventsOf,
  layoutOf,
  offsetOf,
  openCards,
  stage,
} from "./support/drag.js";
import { assertColor, screenshot } from "./support/index.js";

const TITLED =
  '<frost-card id="a" movable><h1 style="margin: 0; font-size: 14px">Tides</h1><input aria-label="Port" size="2"></frost-card>';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("arrow keys move a focused card within its stage, and its position is spoken", async (t) => {
  const { page } = await openCards(t, stage(TITLED, "height: 1000px"));
  await press(page, "Tab", "ArrowRight", "Shift+ArrowDown");
  assert.deepEqual(await cornerOf(page), [30, 70]);
  assert.equal(await page.getByRole("button", { name: "Move Tides" }).count(), 1);
  assert.equal(await page.getByRole("status").textContent(), "x 10, y 50");
  assert.deepEqual((await eventsOf(page)).slice(3), [
    { type: "frost-movestart", id: "a", x: 10, y: 0, z: 1 },
    { type: "frost-move", id: "a", x: 10, y: 50, z: 1 },
    { type: "frost-moveend", id: "a", x: 10, y: 50, z: 1 },
  ]);
  await press(page, "Shift+ArrowLeft");
  assert.deepEqual(await offsetOf(page), [-20, 50]);
  await press(page, "Home", "Tab", "ArrowRight");
  assert.deepEqual(await cornerOf(page), [20, 20]);
});

test("a held key is one move, which the page scrolls to follow", async (t) => {
  const { page } = await openCards(t, stage(CARD, "height: 1000px"));
  await page.evaluate(() => a.focus());
  await page.keyboard.down("Shift");
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("ArrowDown");
  await page.keyboard.up("ArrowDown");
  assert.deepEqual(await eventsOf(page, "frost-moveend"), [
    { type: "frost-moveend", id: "a", x: 0, y: 400, z: 1 },
  ]);
  assert.ok((await cornerOf(page))[1] < 300);
});

test("Enter picks a card up; Escape puts it back, and Enter or leaving puts it down", async (t) => {
  const { page } = await openCards(t, stage(TITLED));
  await press(page, "Tab", "Enter", "ArrowDown", "ArrowDown", "Escape");
  assert.deepEqual(await layoutOf(page), { x: 0, y: 0, z: 0 });
  await press(page, "Enter", "ArrowDown", "Enter", "Space", "ArrowDown", "Tab");
  assert.deepEqual(
    (await eventsOf(page, "frost-moveend")).map(({ y }) => y),
    [0, 10, 20],
  );
});

test("the focus shows on any backdrop, and axe finds nothing with it or without", async (t) => {
  const { page } = await openCards(t, `<main>${stage(TITLED)}</main>`);
  await assertAccessible(page);
  await press(page, "Tab");
  const picture = await screenshot(page);
  assertColor(picture.at(22, 60), [255, 255, 255]);
  assert.ok(Math.max(...picture.at(20, 60)) < 80);
  await assertAccessible(page);
});

for (const input of ["mouse", "touchscreen"]) {
  test(`single taps move a card by ${input}`, async (t) => {
    const target = '<a href="#followed" style="position: absolute; inset: 150px 0 0 200px">Link</a>';
    const { page } = await openCards(t, stage(target + CARD), { hasTouch: true });
    const tap = (x, y) => (input === "mouse" ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
    await tap(40, 80);
    await tap(40, 250);
    assert.deepEqual(await offsetOf(page), [0, 0]);

    await tap(40, 80);
    await page.waitForFunction(() => document.activeElement === a);
    await tap(70, 32);
    await page.getByRole("button", { pressed: true }).waitFor();
    await tap(300, 200);
    assert.deepEqual(await cornerOf(page), [250, 160]);
    assert.equal((await eventsOf(page, "frost-moveend")).length, 1);
    assert.doesNotMatch(page.url(), /#followed/);
  });
}
