import assert from "node:assert/strict";
import { difference } from "../browser/support/pixels.js";
import { serve } from "../browser/support/server.js";
import { assertBlurredStep, OVER_STEP, STEP, stepImage } from "./step.js";

const CARD = '<frost-card id="card" preset="plain" movable></frost-card>';
/** Engines approximate `blur()` with boxes or a few taps. */
const CSS_TOLERANCE = 14;

async function assertMovableCssGlass(page, reason) {
  await page.until(() => stage.renderer === "css" && card.renderer === "css");
  assert.equal((await page.events("frost-rendererchange")).at(-1).reason, reason);
  await page.shows((picture) => assertBlurredStep(picture, CSS_TOLERANCE));
  await page.hold([160, 100], [190, 120]);
  await page.release();
  await page.until(() => card.x === 30 && card.y === 20);
}

export const checks = {
  async "without WebGL2 a card is movable CSS glass"(open) {
    const init = () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    };
    await assertMovableCssGlass(await open(stepImage() + CARD, { css: OVER_STEP, init }), "no-webgl2");
  },

  async "under a policy that blocks wasm a card is movable CSS glass"(open) {
    const headers = { "Content-Security-Policy": "default-src 'self'; img-src data:" };
    await assertMovableCssGlass(await open(stepImage() + CARD, { css: OVER_STEP, headers }), "wasm-blocked");
  },

  async "over another origin's image a card is movable CSS glass"(open, t) {
    const other = await serve({ files: { "/step.png": STEP.png() } });
    t.after(other.close);
    const page = await open(stepImage(`${other.origin}/step.png`) + CARD, { css: OVER_STEP });
    await assertMovableCssGlass(page, "cross-origin");
  },

  async "a lost context gives CSS glass, and a restored one the same pixels as before"(open) {
    const init = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        const context = getContext.call(this, type, options);
        if (type === "webgl2") window.loser = context.getExtension("WEBGL_lose_context") ?? window.loser;
        return context;
      };
    };
    const page = await open(stepImage() + CARD, { css: OVER_STEP, init });
    const before = await page.shows((picture) => assertBlurredStep(picture, 3));
    await page.run(() => loser.loseContext());
    await assertMovableCssGlass(page, "context-lost");
    await page.run(() => {
      Object.assign(card, { x: 0, y: 0 });
      loser.restoreContext();
    });
    await page.until(() => stage.renderer === "webgl2");
    await page.shows((picture) => assert.equal(difference(picture, before).largest, 0));
  },
};
