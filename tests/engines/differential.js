// A few random pages of the differential test, and its sample stacks, in each engine.
import assert from "node:assert/strict";
import { Origin } from "selenium-webdriver";
import { randomPage } from "../differential/pages/random.js";
import { STACKS } from "../differential/pages/stacks.js";
import { startRig } from "../differential/rig.js";

/** Pages whose twins all engines draw as CSS says. Firefox, for one, lets `backdrop-filter` escape a mask. */
const SEEDS = process.env.FROSTPANE_SEEDS?.split(",").map(Number) ?? [1, 4, 5, 8, 11, 16, 21, 22];

/** Resolves to the cards of every picture. */
async function assertLikeTwins(t, name, { driver, screenshot }, pages) {
  const rig = await startRig({
    name,
    rows: 1,
    screenshot,
    open: (url) => driver.get(url),
    run: (script, value) => driver.executeScript(script, value),
    point: (x, y) =>
      driver.actions({ async: true }).move({ x, y, origin: Origin.VIEWPORT, duration: 0 }).perform(),
  });
  t.after(rig.close);
  const results = [];
  for (const page of pages) results.push(...(await rig.check([page])));
  const failures = results.flatMap(({ failure }) => failure ?? []);
  assert.ok(!failures.length, [...failures, "Rerun with: FROSTPANE_SEEDS=N scripts/test engines"].join("\n"));
  return results.flatMap(({ name: page, looks }) => looks.flat().map((card) => ({ page, ...card })));
}

export async function checkRandomPages(t, name, engine) {
  const cards = await assertLikeTwins(t, name, engine, SEEDS.map(randomPage));
  assert.ok(
    cards.some(({ renderer }) => renderer === "webgl2"),
    "WebGL drew no card",
  );
}

export async function checkStacks(t, name, engine) {
  const cards = await assertLikeTwins(t, name, engine, STACKS);
  assert.deepEqual(
    cards.filter(({ renderer }) => renderer !== "webgl2"),
    [],
  );
}
