import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "./chromium.js";
import { Pixels } from "./pixels.js";
import { pageHtml, serve } from "./server.js";

// Only a hung page meets this, however busy the machine.
const PATIENCE_MS = Number(process.env.FROSTPANE_PATIENCE_MS ?? 120_000);
// Observers and transition events report a change up to two frames after it.
const QUIET_FRAMES = 4;
const MOST_CAPTURES = 100;
// Chromium's remark on its own screenshots and software canvases.
const DRIVER_NOISE = /GL Driver Message.*GPU stall due to ReadPixels/;

// It costs a third less than compositing on SwiftShader, which still draws WebGL.
const SOFTWARE_COMPOSITOR = ["--disable-gpu-compositing"];

let browser;
after(async () => (await browser)?.close());

/** The tests of this suite get a browser of their own, with the GPU compositor and the options of `launchChromium`. */
export function useBrowser(options) {
  before(async () => {
    await (await browser)?.close();
    browser = launchChromium(options);
  });
}

/** Counts the page's animation-frame callbacks in `frameCallbacks`; `nextFrame()` is not counted. */
function countFrameCallbacks() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameCallbacks = 0;
  window.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.frameCallbacks++;
      callback(time);
    });
}

/** A server that closes with the test. */
export async function serveFor(t, options) {
  const server = await serve(options);
  t.after(server.close);
  return server;
}

/**
 * Opens an address in a fresh context that closes with the test. `init` runs before the page's scripts, and
 * other options are Playwright's context options. `errors` holds console errors and uncaught exceptions.
 */
export async function openUrl(t, url, { init, waitUntil, ...options } = {}) {
  browser ??= launchChromium({ args: SOFTWARE_COMPOSITOR });
  const context = await (await browser).newContext({ viewport: { width: 400, height: 300 }, ...options });
  t.after(() => context.close());
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(countFrameCallbacks);
  if (init) await context.addInitScript(init);

  const page = await context.newPage();
  const warnings = [];
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  page.on("console", (message) => {
    if (DRIVER_NOISE.test(message.text())) return;
    if (message.type() === "warning") warnings.push(message.text());
    if (message.type() === "error") errors.push(message.text());
  });
  await page.goto(url, { waitUntil });
  return { page, context, warnings, errors };
}

/** Opens `body` with frostpane.js loaded and its stages ready. Takes the options of `serve`, `pageHtml` and `openUrl`. */
export async function openPage(t, body, { files, mounts, headers, script = true, head, ...options } = {}) {
  const html = pageHtml(body, { script, head });
  const server = await serveFor(t, { files: { "/": html, ...files }, mounts, headers });
  const opened = await openUrl(t, server.origin, options);
  if (script) await stagesReady(opened.page);
  return { ...opened, server };
}

export async function stagesReady(page) {
  await page.waitForFunction(async () => {
    await customElements.whenDefined("frost-stage");
    return Promise.all([...document.querySelectorAll("frost-stage")].map((stage) => stage.ready));
  });
}

/** Waits until the stages are ready and the page has stopped asking for frames. A moving backdrop never does. */
export async function idle(page) {
  await stagesReady(page);
  await page.waitForFunction(async (wanted) => {
    for (let quiet = 0; quiet < wanted; ) {
      const before = window.frameCallbacks;
      await window.nextFrame();
      quiet = window.frameCallbacks === before ? quiet + 1 : 0;
    }
    return true;
  }, QUIET_FRAMES);
}

export function frames(page, count = 1) {
  return page.evaluate(async (left) => {
    while (left--) await window.nextFrame();
  }, count);
}

/** What a page or locator shows, in device pixels. Takes Playwright's screenshot options. */
export async function screenshot(target, options) {
  for (let tries = 1; ; tries++) {
    try {
      return Pixels.decode(await target.screenshot({ caret: "initial", ...options }));
    } catch (error) {
      // Chromium refuses until the page's first frame, which a page with no scripts cannot wait for.
      if (tries === MOST_CAPTURES || !error.message.includes("Unable to capture screenshot")) throw error;
      await sleep(100);
    }
  }
}
