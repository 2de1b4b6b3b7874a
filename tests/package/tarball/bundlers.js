import assert from "node:assert/strict";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { openPage, openUrl, serveFor } from "../../browser/support/index.js";
import { assertGlass, GLASS_HTML, run, STEP_IMAGE } from "../support.js";
import { openViteDev } from "./vite.js";

export function bundlerTests(app) {
  test("Vite's dev server shows glass", async (t) => assertGlass(await openViteDev(t, app, "plain")));

  test("Vite's build shows glass from a sub-path", async (t) => {
    await run(app, "npx", "vite", "build", "plain", "--base=./");
    const server = await serveFor(t, { mounts: { "/deep/down": path.join(app, "plain/dist") } });
    await assertGlass(await openUrl(t, `${server.origin}/deep/down/`));
  });

  test("webpack's build shows glass", async (t) => {
    const webpack = createRequire(path.join(app, "package.json"))("webpack");
    const output = path.join(app, "webpacked");
    const stats = await promisify(webpack)({
      mode: "production",
      context: app,
      entry: "./plain/main.js",
      output: { path: output },
    });
    assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
    const opened = await openPage(t, `${GLASS_HTML}<script src="/main.js"></script>`, {
      script: false,
      files: { "/harbour.jpg": STEP_IMAGE },
      mounts: { "/": output },
    });
    await assertGlass(opened);
  });
}
