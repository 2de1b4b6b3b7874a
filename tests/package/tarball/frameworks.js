import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { frames, idle, openUrl } from "../../browser/support/index.js";
import { assertBlurredStep, assertGlass, run } from "../support.js";
import { openViteDev, viteDev } from "./vite.js";

/** Asserts that the card starts where the component put it, and that a drag comes back as its state. */
async function assertStateFollowsDrag({ page, warnings, errors }) {
  const stage = await page.locator("frost-stage").boundingBox();
  const offset = async () => {
    const card = await page.locator("frost-card").boundingBox();
    return [Math.round(card.x - stage.x), Math.round(card.y - stage.y)];
  };
  assert.deepEqual(await offset(), [40, 20]);

  await page.mouse.move(stage.x + 150, stage.y + 120);
  await page.mouse.down();
  await page.mouse.move(stage.x + 120, stage.y + 130, { steps: 3 });
  await page.mouse.up();
  await page.getByText("At 40, 20").waitFor({ state: "detached" });
  await idle(page);
  const [x, y] = await offset();
  assert.ok(x <= 10 && y >= 30, `the card went back to ${x}, ${y}`);
  assert.equal((await page.locator("frost-card").textContent()).trim(), `At ${x}, ${y}`);
  assert.deepEqual([...warnings, ...errors], []);
}

function noteLayoutShifts() {
  window.shifts = [];
  new PerformanceObserver((list) => shifts.push(...list.getEntries().map((entry) => entry.value))).observe({
    type: "layout-shift",
  });
}

export function frameworkTests(app) {
  test("React's components compile under strict TypeScript, and mistakes do not", () =>
    run(app, "npx", "tsc"));

  test("React renders glass in StrictMode, and keeps the card's place as state", async (t) => {
    const opened = await openViteDev(t, app, "react");
    await assertGlass(opened);
    await assertStateFollowsDrag(opened);
  });

  test("React's server-rendered page is frosted before any script, and hydrates with no layout shift", async (t) => {
    await run(app, "npx", "vite", "build", "react", "--ssr", "server.tsx", "--outDir", "server");
    const markup = await run(app, "node", "react/server/server.js");
    const css = readFileSync(path.join(app, "node_modules/frostpane/dist/frostpane.css"));
    writeFileSync(
      path.join(app, "react/public/rendered.html"),
      `<!doctype html><meta charset="utf-8"><style>${css}</style><main>${markup.trim()}</main><p>Below</p>`,
    );
    const opened = await openUrl(t, `${await viteDev(t, app, "react")}rendered.html`, {
      init: noteLayoutShifts,
    });
    const { page } = opened;
    const boxes = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("main *, p")].map((element) =>
          element.getBoundingClientRect().toJSON(),
        ),
      );

    await assertBlurredStep(page);
    const before = await boxes();
    await page.addScriptTag({ type: "module", url: "/client.tsx" });
    await assertGlass(opened);
    await frames(page, 2);
    assert.deepEqual(await boxes(), before);
    assert.deepEqual(await page.evaluate(() => shifts), []);
    await assertStateFollowsDrag(opened);
  });

  test("Vue's templates are type-checked", () => run(app, "npx", "vue-tsc", "--project", "vue"));

  test("Vue renders glass, and keeps the card's place as state", async (t) => {
    const opened = await openViteDev(t, app, "vue");
    await assertGlass(opened);
    await assertStateFollowsDrag(opened);
  });
}
