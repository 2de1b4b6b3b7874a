import { launchChromium } from "../browser/support/chromium.js";
import { Pixels } from "../browser/support/pixels.js";
import { screenFor, startRig } from "./rig.js";

const ROWS = 4;

/** A rig in a Chromium of its own, with its `page`. `gl` holds flags in place of those for SwiftShader. */
export async function startChromiumRig({ gl } = {}) {
  // Text on a layer of its own loses subpixel antialiasing, and the twins' layers differ.
  const browser = await launchChromium({ gl, args: ["--disable-lcd-text"] });
  const page = await browser.newPage({ viewport: screenFor(ROWS) });
  const session = await page.context().newCDPSession(page);
  const rig = await startRig({
    name: "chromium",
    rows: ROWS,
    open: (url) => page.goto(url, { timeout: 0 }),
    run: (script, value) => page.evaluate(script, value),
    point: (x, y) => page.mouse.move(x, y),
    async screenshot() {
      const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
      return Pixels.decode(Buffer.from(data, "base64"));
    },
  });
  return { page, check: rig.check, close: () => browser.close().finally(rig.close) };
}

/** A rig that outlives a crash of its browser, and names the page that caused it. */
export async function startSturdyRig(options) {
  let rig = await startChromiumRig(options);
  async function check(pages) {
    try {
      return await rig.check(pages);
    } catch (error) {
      await rig.close();
      rig = await startChromiumRig(options);
      const [{ name }] = pages;
      if (pages.length === 1) return [{ name, failure: `${name}: ${error.message}`, late: [], looks: [[]] }];
      const results = [];
      for (const page of pages) results.push(...(await check([page])));
      return results;
    }
  }
  return { check, close: () => rig.close() };
}

/** Pages on one screen share a pointer, so a second one that hovers waits for the next. */
function takeScreenful(waiting) {
  const next = waiting.slice(0, ROWS);
  const [, second] = next.filter(({ steps }) => steps.some(({ hover }) => hover));
  return waiting.splice(0, second ? next.indexOf(second) : ROWS);
}

/** Checks pages a screenful at a time, shared out among the rigs. `heard` gets each result as it comes. */
export async function checkAll(rigs, pages, heard = () => {}) {
  const waiting = [...pages];
  const results = [];
  await Promise.all(
    rigs.map(async (rig) => {
      while (waiting.length) {
        for (const result of await rig.check(takeScreenful(waiting))) {
          results.push(result);
          heard(result);
        }
      }
    }),
  );
  return results;
}
