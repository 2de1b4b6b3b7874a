// Old browsers, imitated by switching off what each of them lacks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drag } from "./support/drag.js";
import { BOX, card, IMAGE, lowestContrast, openGlass, sharpness, stage } from "./support/glass.js";
import { screenshot } from "./support/index.js";

const MISSING = {
  checkVisibility() {
    delete Element.prototype.checkVisibility;
  },
  "popover selectors"() {
    const { matches } = Element.prototype;
    Element.prototype.matches = function (selector) {
      return matches.call(this, selector.replace(/:(popover-open|modal)/, ":unknown"));
    };
  },
  "custom states"() {
    delete window.CustomStateSet;
    delete ElementInternals.prototype.states;
  },
  "what came with Safari 16.4"() {
    delete HTMLElement.prototype.attachInternals;
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSS.registerProperty;
    delete window.DecompressionStream;
    delete window.OffscreenCanvas;
    window.CSSStyleSheet = () => {};
    // The bundler turns each pattern with a lookbehind into a call.
    window.RegExp = new Proxy(RegExp, {
      construct: (Real, [source, flags]) => new Real(`${source}`.replace(/\(\?<[=!]/, "(?"), flags),
    });
  },
};
const call = (off) => `(${`${off}`.replace(/^[^{]*/, "() => ")})();`;
const INITS = { ...Object.fromEntries(Object.entries(MISSING).map(([name, off]) => [name, call(off)])) };
INITS["any of these"] = Object.values(INITS).join("");

for (const [name, init] of Object.entries(INITS)) {
  test(`without ${name} cards are blurred, readable and movable, and nothing throws`, async (t) => {
    const loose = card("position:absolute;top:0;left:0", "Text", 'preset="liquid"');
    const body =
      stage(IMAGE + card(`${BOX}color:#fff`, '<svg width="90" height="40"></svg>', "movable")) + loose;
    const { page, errors, warnings } = await openGlass(t, body + stage("", "scene"), { init });
    const status = await page.evaluate(() => [
      stage.renderer,
      ...$$("frost-card").map((card) => card.reason),
    ]);
    assert.deepEqual(status, ["css", "old-browser", "no-stage"]);
    const glass = (await screenshot(page)).crop({ x: 116, y: 96, width: 90, height: 40 });
    assert.ok(sharpness(glass) < 8 && lowestContrast(glass, [255, 255, 255]) >= 4.5);
    await drag(page, [280, 200], [300, 220]);
    assert.deepEqual(await page.evaluate(() => [card.x, card.y]), [20, 20]);
    assert.deepEqual([errors, warnings], [[], []]);
  });
}

test("the bundles have no syntax that Safari 15.4 refuses", () => {
  assert.doesNotMatch(
    readFileSync("dist/frostpane.js", "utf8"),
    /static\s*\{|[=(,]\/(?:[^/\n"`]|\\\/)*\(\?<[=!]/,
  );
  const css = readFileSync("dist/frostpane.css", "utf8");
  assert.doesNotMatch(css, /&/);
  assert.match(css, /-webkit-backdrop-filter/);
});
