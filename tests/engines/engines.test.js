import { after, before, describe, test } from "node:test";
import { checkDemo } from "./demo.js";
import { checkRandomPages, checkStacks } from "./differential.js";
import * as dragging from "./dragging.js";
import { ENGINE_NAMES, startEngine } from "./drivers.js";
import * as fallback from "./fallback.js";
import * as glass from "./glass.js";
import * as material from "./material.js";
import { openStage } from "./page.js";

for (const name of process.env.FROSTPANE_ENGINES?.split(",") ?? ENGINE_NAMES) {
  describe(name, () => {
    let engine;
    before(async () => {
      engine = await startEngine(name);
    });
    after(() => engine?.stop());
    for (const [title, check] of Object.entries({
      ...glass.checks,
      // tests/browser has these, and the demo, for Chromium.
      ...(name === "chromium" ? {} : dragging.checks),
      ...fallback.checks,
      ...material.checks,
    })) {
      test(title, (t) => check((content, options) => openStage(t, engine, content, options), t, name));
    }
    test("random pages look like their twins", (t) => checkRandomPages(t, name, engine));
    test("WebGL draws stacks of layers as the browser does", (t) => checkStacks(t, name, engine));
    if (name !== "chromium") test("the demo", (t) => checkDemo(t, engine));
    if (name !== "webkit") return;
    test("with only the prefixed backdrop-filter, as before Safari 18, cards are blurred", async (t) => {
      const old = await startEngine(name, ["--features=-CSSUnprefixedBackdropFilter"]);
      try {
        await t.test("pages", (inner) =>
          material.checkPrefixedFilter((content, options) => openStage(inner, old, content, options)),
        );
      } finally {
        await old.stop();
      }
    });
  });
}
