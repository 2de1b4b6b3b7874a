import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD, cornerOf, drag, eventsOf, fling, hold, offsetOf, openCards } from "./support/drag.js";
import { assertColor, idle, Pixels, screenshot } from "./support/index.js";

const BLACK = `<img slot="backdrop" alt="" src="${Pixels.paint(4, 3, () => [0, 0, 0]).dataUrl()}">`;
const RED_GLASS = "<style>frost-card { --frost-tint: red }</style>";
const OVER_BLACK = `<frost-stage>${BLACK}<frost-card id="a" movable preset="plain"></frost-card></frost-stage>`;

test("a flung card glides to rest with its glass, unless it paused first or motion is reduced", async (t) => {
  const { page } = await openCards(t, OVER_BLACK, { head: RED_GLASS, reducedMotion: "no-preference" });
  await idle(page);
  await fling(page, [50, 50], [8, 0]);
  const [x, y] = await offsetOf(page);
  assert.ok(x > 50 && x < 250 && y === 0, `it came to rest at ${x}, ${y}`);
  assert.deepEqual(await eventsOf(page, "frost-moveend"), [{ type: "frost-moveend", id: "a", x, y, z: 1 }]);
  await idle(page);
  const picture = await screenshot(page);
  assertColor(picture.at(x + 23, 60), [255, 0, 0]);
  assertColor(picture.at(x + 17, 60), [0, 0, 0]);

  await fling(page, [x + 30, 50], [0, 8], { restMs: 300, pointerType: "pen" });
  assert.deepEqual(await offsetOf(page), [x, 40]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fling(page, [x + 30, 90], [0, 8]);
  assert.deepEqual(await offsetOf(page), [x, 80]);
});

const POLICIES = {
  css: "default-src 'self'",
  webgl2: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
};
for (const [renderer, policy] of Object.entries(POLICIES)) {
  test(`a card drags within bounds under the policy ${policy}`, async (t) => {
    const files = {
      "/black.png": Pixels.paint(4, 3, () => [0, 0, 0]).png(),
      "/page.css":
        "body { margin: 0 } frost-stage { height: 300px } frost-card { box-sizing: border-box; width: 100px; height: 80px }",
      "/": `<!doctype html><link rel="stylesheet" href="page.css"><script type="module" src="frostpane.js"></script>
        <frost-stage><img slot="backdrop" src="black.png">${CARD}</frost-stage>`,
    };
    const { page } = await openCards(t, "", { files, headers: { "Content-Security-Policy": policy } });
    await drag(page, [50, 50], [900, 110]);
    assert.deepEqual(await cornerOf(page), [300, 60]);
    assert.equal(await page.evaluate(() => a.renderer), renderer);
  });
}

test("on a slow CPU, every frame of a fast drag shows the glass on its card", async (t) => {
  const head = `${RED_GLASS}<style>#a { border-left: 4px solid blue }</style>`;
  const { page, context } = await openCards(t, OVER_BLACK, { head, reducedMotion: "no-preference" });
  await idle(page);
  const session = await context.newCDPSession(page);
  const shown = [];
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    shown.push(Buffer.from(data, "base64"));
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Page.startScreencast", { format: "png" });
  const edges = new Set();
  for (let round = 0; edges.size < 8; round++) {
    const [left] = await cornerOf(page);
    await fling(page, [left + 50, 50], [(left < 150 ? 1 : -1) * (9 + (round % 7)), 0]);
    for (const picture of shown.splice(0).map(Pixels.decode)) {
      const row = Array.from({ length: picture.width }, (_, x) => picture.at(x, 60));
      const border = row.findIndex(([, , blue]) => blue > 128);
      const glassEnd = row.findLastIndex(([red]) => red > 128);
      assert.ok(
        Math.abs(glassEnd - border - 99) <= 1,
        `card at ${border}, but its glass ends at ${glassEnd}`,
      );
      edges.add(border);
    }
  }
});

test("a drag goes on under CSS glass when the context is lost", async (t) => {
  const { page } = await openCards(t, OVER_BLACK, { head: RED_GLASS });
  await hold(page, [50, 50], [110, 80]);
  await page
    .locator("frost-stage canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.waitForFunction(() => a.renderer === "css");
  await page.mouse.move(250, 150);
  await page.mouse.up();
  assert.deepEqual(await cornerOf(page), [220, 120]);
  assertColor((await screenshot(page)).at(270, 160), [255, 0, 0]);
  assert.equal((await eventsOf(page, "frost-moveend")).length, 1);
});
