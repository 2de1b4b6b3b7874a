import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { assertColor, idle, Pixels, screenshot } from "../browser/support/index.js";

const SIGMA = 8;

/** Black on the left and white on the right. Browsers go by the bytes, not by the name. */
export const STEP_IMAGE = Pixels.paint(400, 200, (x) => Array(3).fill(x < 200 ? 0 : 255)).png();

export const GLASS_HTML = `<frost-stage style="height: 200px"><img slot="backdrop" src="/harbour.jpg" alt="">
  <frost-card preset="plain" style="--frost-blur: ${SIGMA}px; width: 240px; height: 120px"></frost-card></frost-stage>`;

/** A folder outside the checkout, removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "frostpane-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives a command's output, or throws with all of it. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The share of a Gaussian that lies below `x` standard deviations. */
function gaussianShare(x) {
  const step = 0.001;
  let share = 0;
  for (let t = -6; t < x; t += step) share += (Math.exp((-t * t) / 2) / Math.sqrt(2 * Math.PI)) * step;
  return share;
}

/** Asserts that the page's card blurs STEP_IMAGE by 8 px, that the rest stays sharp, and that nothing was logged. */
export async function assertGlass({ page, warnings, errors }) {
  await page.waitForFunction(() => document.querySelector("frost-card")?.renderer === "webgl2");
  await idle(page);
  await assertBlurredStep(page);
  assert.deepEqual([...warnings, ...errors], []);
}

export async function assertBlurredStep(page) {
  const stage = await page.locator("frost-stage").boundingBox();
  const card = await page.locator("frost-card").boundingBox();
  const pixels = await screenshot(page);
  const edge = stage.x + stage.width / 2;
  for (const offset of [-24, -12, -6, -1, 5, 11, 24]) {
    const level = 255 * gaussianShare((offset + 0.5) / SIGMA);
    assertColor(pixels.at(edge + offset, card.y + 90), [level, level, level], 6, `the glass at ${offset} px`);
  }
  assertColor(pixels.at(edge - 3, stage.y + stage.height - 4), [0, 0, 0], 1, "the backdrop beside the card");
}
