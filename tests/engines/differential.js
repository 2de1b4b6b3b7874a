// A few random pages of the differential test, in each engine.
import assert from "node:assert/strict";
import { Origin } from "selenium-webdriver";
import { randomPage } from "../differential/pages/random.js";
import { startRig } from "../differential/rig.js";

/** Pages whose twins all engines draw as CSS says. Firefox, for one, lets `backdrop-filter` escape a mask. */
const SEEDS = process.env.FROSTPANE_SEEDS?.split(",").map(Number) ?? [1, 4, 5, 8, 11, 16, 21, 22];

export async function checkRandomPages(t, name, { driver, screenshot }) {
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
  for (const seed of SEEDS) results.push(...(await rig.check([randomPage(seed)])));
  const failures = results.flatMap(({ failure }) => failure ?? []);
  assert.ok(!failures.length, [...failures, "Rerun with: FROSTPANE_SEEDS=N scripts/test engines"].join("\n"));
  assert.ok(
    results.some(({ looks }) => looks.flat().some(({ renderer }) => renderer === "webgl2")),
    "WebGL drew no card",
  );
}
