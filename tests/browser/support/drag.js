import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { isNotImageRefusal } from "./glass.js";
import { frames, openPage } from "./page.js";

const STYLE = `<style>
  frost-stage { height: 300px }
  frost-card { position: absolute; left: 20px; top: 20px; box-sizing: border-box; width: 100px; height: 80px }
  #b { left: 200px }
</style>`;

export const CARD = '<frost-card id="a" movable></frost-card>';
export const TWO_CARDS = `${CARD}<frost-card id="b" movable></frost-card>`;
/** CSS glass, which starts at once; where a card goes does not depend on its glass. */
export const stage = (content, style = "") =>
  `<frost-stage glass="css" style="${style}">${content}</frost-stage>`;

function recordEvents() {
  window.seen = [];
  for (const type of ["frost-movestart", "frost-move", "frost-moveend", "frost-raise", "click"]) {
    document.addEventListener(
      type,
      ({ target, detail }) => seen.push({ type, id: target.id, ...detail }),
      true,
    );
  }
}

/**
 * A 400×300 page whose cards are 100×80, `#a` at (20, 20) and `#b` at (200, 20). Motion is reduced unless
 * asked for, so that a card rests where it is let go.
 */
export async function openCards(t, body, { head = "", ...options } = {}) {
  const opened = await openPage(t, body, { head: STYLE + head, reducedMotion: "reduce", ...options });
  await opened.page.evaluate(recordEvents);
  t.after(() => assert.deepEqual(opened.errors.filter(isNotImageRefusal), []));
  return opened;
}

export const layoutOf = (page, id = "a") => page.locator(`#${id}`).evaluate(({ x, y, z }) => ({ x, y, z }));
export const offsetOf = (page, id = "a") => page.locator(`#${id}`).evaluate(({ x, y }) => [x, y]);

/** The card's top left corner in the viewport, as it is painted. */
export async function cornerOf(page, id = "a") {
  await frames(page, 2);
  const { x, y } = await page.locator(`#${id}`).boundingBox();
  return [Math.round(x) + 0, Math.round(y) + 0];
}

export const eventsOf = (page, type) =>
  page.evaluate((wanted) => seen.filter((event) => !wanted || event.type === wanted), type);

export async function hold(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

export async function drag(page, from, to) {
  await hold(page, from, to);
  await page.mouse.up();
}

/** Real touches. Each call lists every finger that is down. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = async (type, ...points) => {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page);
  };
  return {
    send,
    async swipe([x0, y0], [x1, y1]) {
      await send("touchStart", [x0, y0]);
      for (const share of [0.5, 0.75, 1])
        await send("touchMove", [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share]);
      await send("touchEnd");
    },
  };
}

/** A straight drag whose events carry their own times, so that its speed is the same on any machine. */
export async function fling(page, [x, y], [stepX, stepY], { pointerType = "mouse", restMs = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  const [steps, stepMs] = [5, 10];
  const start = Date.now() - steps * stepMs - restMs;
  const send = (type, step, laterMs = 0) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      pointerType,
      x: x + stepX * step,
      y: y + stepY * step,
      button: "left",
      buttons: type === "mouseReleased" ? 0 : 1,
      clickCount: 1,
      timestamp: (start + step * stepMs + laterMs) / 1000,
    });
  await send("mousePressed", 0);
  for (let step = 1; step <= steps; step++) await send("mouseMoved", step);
  await send("mouseReleased", steps, restMs);
  await page.waitForFunction(() => seen.at(-1)?.type === "frost-moveend");
}

export async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}
