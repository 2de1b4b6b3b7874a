import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { assertColor } from "../browser/support/pixels.js";
import { stepImage } from "./step.js";

const movable = (content = "") =>
  `${stepImage()}<frost-card id="card" preset="plain" movable>${content}</frost-card>`;
const WHITE = "#card { --frost-tint: #fff }";
const offsetOf = (page) => page.run(() => [card.x, card.y]);

/** Waits for white glass whose left and top edges are there. */
const showsCardAt = (page, left, top) =>
  page.shows((picture) => {
    for (const [x, y] of [
      [left + 2, top + 20],
      [left + 20, top + 2],
    ])
      assertColor(picture.at(x, y), [255, 255, 255]);
    for (const [x, y] of [
      [left - 3, top + 20],
      [left + 20, top - 3],
    ])
      assert.equal(picture.at(x, y)[2], 60);
  });

export const checks = {
  async "a drag carries card and glass, within the stage, with no click; Escape undoes one"(open) {
    const page = await open(movable(), { css: `${WHITE} #card { translate: 10% 0 }` });
    await page.hold([60, 50], [400, 110]);
    await page.release();
    await showsCardAt(page, 220, 80);
    await page.hold([250, 110], [100, 60]);
    await showsCardAt(page, 70, 30);
    await page.type(Key.ESCAPE);
    await page.release();
    await showsCardAt(page, 220, 80);
    const end = { type: "frost-moveend", x: 190, y: 60, z: 1 };
    assert.deepEqual(await page.events("frost-moveend"), [end, end]);
    assert.deepEqual(await page.events("click"), []);
  },

  async "the grabbed point stays under the pointer under scale and zoom"(open) {
    for (const style of ["transform: scale(0.5); transform-origin: 0 0", "zoom: 0.5"]) {
      const page = await open(movable(), { css: `${WHITE} #stage { ${style} }` });
      await page.hold([30, 30], [90, 60]);
      await page.release();
      assert.deepEqual(await offsetOf(page), [120, 60], style);
      await showsCardAt(page, 70, 40);
    }
  },

  async "a button and text in a movable card still click and select"(open) {
    const css =
      "#card { padding: 10px; width: 200px; font: 16px/20px monospace } button { display: block; height: 30px }";
    const page = await open(movable("words<button>Press</button>"), { css });
    await page.hold([31, 40], [150, 40]);
    await page.release();
    assert.equal(await page.run(() => `${getSelection()}`.trim()), "words");
    await page.run(() =>
      document.querySelector("button").addEventListener("click", ({ target }) => target.remove()),
    );
    await page.click([45, 65]);
    await page.until(() => !document.querySelector("button"));
    assert.deepEqual(await offsetOf(page), [0, 0]);
  },

  async "the keyboard and single taps move a card"(open) {
    const page = await open(movable(), { css: WHITE });
    await page.type(Key.TAB, Key.ARROW_RIGHT, Key.ARROW_DOWN, Key.ARROW_DOWN);
    await page.until(() => card.x === 10 && card.y === 20);
    await page.click([300, 20]);
    for (const point of [
      [50, 100],
      [80, 52],
      [250, 140],
    ])
      await page.click(point);
    await page.until(() => card.x === 180 && card.y === 80);
  },
};
