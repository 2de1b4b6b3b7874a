import assert from "node:assert/strict";
import { Origin } from "selenium-webdriver";
import { pageHtml, serve } from "../browser/support/server.js";

const PATIENCE_MS = Number(process.env.FROSTPANE_PATIENCE_MS ?? 30_000);
/** Longer than the moments whose speed a released card keeps. */
const REST_MS = 250;

const STYLE = `body { margin: 0; background: #fff }
  frost-stage { width: 320px; height: 200px }
  frost-card { position: absolute; left: 20px; top: 20px; box-sizing: border-box; width: 100px; height: 80px }`;

function record() {
  window.seen = [];
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  for (const type of ["frost-moveend", "frost-rendererchange", "click"]) {
    addEventListener(type, ({ detail }) => seen.push({ type, ...detail }), { capture: type !== "click" });
  }
}

/** One test's page: a 320×200 `#stage` around `content`, whose cards are 100×80 at (20, 20). */
export async function openStage(
  t,
  { driver, screenshot },
  content,
  { css = "", init = () => {}, attributes = "", ...options } = {},
) {
  const head = '<link rel="stylesheet" href="/page.css"><script src="/init.js"></script>';
  const files = {
    "/": pageHtml(`<frost-stage id="stage" ${attributes}>${content}</frost-stage>`, { head }),
    "/page.css": STYLE + css,
    "/init.js": `(${record})(); (${init})();`,
    ...options.files,
  };
  const server = await serve({ ...options, files });
  const run = (script, ...values) => driver.executeScript(script, ...values);
  t.after(async () => {
    server.close();
    assert.deepEqual(await run(() => errors), []);
  });
  await driver.get(server.origin);
  await run(() => customElements.whenDefined("frost-stage").then(() => stage.ready));

  const to = ([x, y]) => ({ x, y, origin: Origin.VIEWPORT, duration: 0 });
  const actions = () => driver.actions({ async: true });
  return {
    run,
    events: (type) => run((wanted) => seen.filter((event) => event.type === wanted), type),
    until: (script) => driver.wait(() => run(script), PATIENCE_MS, `never true: ${script}`),
    /** Waits until the picture passes `check`, which throws while it does not. */
    async shows(check) {
      for (const deadline = Date.now() + PATIENCE_MS; ; ) {
        const picture = await screenshot();
        try {
          check(picture);
          return picture;
        } catch (error) {
          if (Date.now() < deadline) continue;
          picture.save(`build/engines/${t.name}.png`);
          throw error;
        }
      }
    },
    hold(from, end) {
      const midway = from.map((start, axis) => Math.round((start + end[axis]) / 2));
      return actions().move(to(from)).press().move(to(midway)).move(to(end)).perform();
    },
    release() {
      const sequence = actions();
      return sequence.pause(REST_MS, sequence.mouse()).release().perform();
    },
    click: (point) => actions().move(to(point)).press().release().perform(),
    type: (...keys) =>
      actions()
        .sendKeys(...keys)
        .perform(),
  };
}
