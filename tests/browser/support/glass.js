// Pictures and checks that the tests of the elements share.
import assert from "node:assert/strict";
import { difference, idle, openPage, Pixels, screenshot } from "./index.js";

export { lowestContrast, luminance } from "./pixels.js";

/** Smooth and different everywhere, with fine stripes on top: any shift or missing blur shows. */
export const landscape = (width = 400, height = 300) =>
  Pixels.paint(width, height, (x, y) => {
    const stripe = (x >> 1) % 2 ? 50 : 0;
    return [
      (200 * x) / width + stripe,
      (200 * y) / height + stripe,
      100 + 60 * Math.sin((x + y) / 40) + stripe,
    ];
  });

export const flat = (...color) => Pixels.paint(8, 8, () => color).png();

export const FILES = {
  "/a.png": landscape().png(),
  "/white.png": flat(255, 255, 255),
  "/black.png": flat(0, 0, 0),
  "/red.png": flat(200, 30, 30),
  "/green.png": flat(30, 200, 30),
};

export const IMAGE = '<img slot="backdrop" src="/a.png" alt="">';
export const imageOf = (name) => `<img slot="backdrop" src="/${name}.png" alt="">`;
export const BOX = "position:absolute;left:100px;top:80px;width:200px;height:140px;";

export const card = (style = BOX, content = "", attributes = 'preset="plain"') =>
  `<frost-card ${attributes} style="${style}">${content}</frost-card>`;
export const stage = (content, attributes = "", style = "height:300px") =>
  `<frost-stage ${attributes} style="${style}">${content}</frost-stage>`;

/** Opens a page at rest, with `$`, `$$`, `stage` and `card` as globals, and a log of renderer changes. */
export async function openGlass(t, body, { files, css = "", init = "", rest = true, ...options } = {}) {
  const globals = `window.$ = (s) => document.querySelector(s); window.$$ = (s) => [...document.querySelectorAll(s)];
    for (const name of ["stage", "card"]) Object.defineProperty(window, name, { get: () => $("frost-" + name) });
    window.changes = [];
    addEventListener("frost-rendererchange", ({ detail }) => changes.push(detail.reason ?? detail.renderer));`;
  const opened = await openPage(t, body, {
    files: { ...FILES, ...files },
    head: `<style>frost-card { box-sizing: border-box } html { scrollbar-width: none } ${css}</style>`,
    init: `${globals}; ${typeof init === "function" ? `(${init})()` : init}`,
    ...options,
  });
  if (rest) await idle(opened.page);
  return opened;
}

/** Runs a function in the page, and waits for the page to rest. */
export async function change(page, script, argument) {
  const result = await page.evaluate(script, argument);
  await idle(page);
  return result;
}

/** Under a policy with no `data:` images, the browser logs the one image by which CSS glass finds that out. */
export const isNotImageRefusal = (error) => !/^Loading the image 'data:image\/svg.*width='1'/.test(error);

export const colorAt = async (page, x, y) =>
  (await screenshot(page, { clip: { x, y, width: 1, height: 1 } })).at(0, 0);

export const renderers = (page) => page.evaluate(() => $$("frost-card").map((card) => card.renderer));

export async function untilRenderer(page, renderer, selector = "frost-card") {
  await page.waitForFunction(([kind, query]) => $(query).renderer === kind, [renderer, selector]);
  await idle(page);
}

/** The share of pixels whose colours are further apart than `levels`. */
export function shareApart(a, b, levels) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((c) => Math.abs(a.data[i + c] - b.data[i + c]) > levels)) count++;
  }
  return count / (a.width * a.height);
}

/**
 * The browser's own `backdrop-filter` is the oracle for where glass lies and what it shows. The two differ along
 * a card's edge, where ours lets colour bleed in, so the blur should be small.
 */
export async function assertLikeCss(page, what = "glass", { share = 0.0015, levels = 16 } = {}) {
  const ours = await screenshot(page);
  const force = (glass) => {
    for (const stage of $$("frost-stage")) stage.glass = glass;
  };
  await change(page, force, "css");
  const theirs = await screenshot(page);
  await change(page, force, null);
  const apart = shareApart(ours, theirs, levels);
  if (apart > share) {
    ours.save("build/failures/ours.png");
    theirs.save("build/failures/css.png");
  }
  assert.ok(apart <= share, `${what}: ${(apart * 100).toFixed(2)}% of pixels differ from CSS glass`);
}

export function assertSame(a, b, levels, what = "pictures") {
  const { largest } = difference(a, b);
  assert.ok(largest <= levels, `${what} differ by ${largest} levels`);
}

/** The largest step between neighbouring pixels: small in frosted areas, large on sharp text. */
export function sharpness(pixels) {
  let largest = 0;
  for (let y = 1; y < pixels.height; y++) {
    for (let x = 1; x < pixels.width; x++) {
      const [here, left, above] = [pixels.at(x, y), pixels.at(x - 1, y), pixels.at(x, y - 1)];
      largest = Math.max(largest, Math.abs(here[1] - left[1]), Math.abs(here[1] - above[1]));
    }
  }
  return largest;
}
