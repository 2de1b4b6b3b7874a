import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { idle, openUrl, serveFor } from "../../browser/support/index.js";
import { assertBlurredStep, assertGlass, STEP_IMAGE } from "../support.js";

// Nothing is inline, since the policies forbid that.
const FILES = {
  "/": `<!doctype html><link rel="stylesheet" href="page.css"><script type="module" src="lib/frostpane.js"></script>
    <frost-stage><img slot="backdrop" src="harbour.jpg" alt=""><frost-card movable preset="plain"></frost-card></frost-stage>`,
  "/page.css": "frost-stage { height: 200px } frost-card { --frost-blur: 8px; width: 240px; height: 120px }",
  "/harbour.jpg": STEP_IMAGE,
};
const SELF = "default-src 'self'";
const WASM = `${SELF}; script-src 'self' 'wasm-unsafe-eval'`;
const TRUSTED_TYPES = `${WASM}; require-trusted-types-for 'script'; trusted-types 'none'`;

function noteViolationsAndReasons() {
  window.violations = [];
  window.reasons = [];
  document.addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
  document.addEventListener("frost-rendererchange", (event) => reasons.push(event.detail.reason), true);
}

export function policyTests(app) {
  async function open(t, policy) {
    const server = await serveFor(t, {
      files: FILES,
      mounts: { "/lib": path.join(app, "node_modules/frostpane/dist") },
      headers: policy && { "Content-Security-Policy": policy },
    });
    return { server, ...(await openUrl(t, server.origin, { init: noteViolationsAndReasons })) };
  }

  test("a script tag shows glass, and the script asks for nothing more", async (t) => {
    const opened = await open(t);
    await assertGlass(opened);
    assert.deepEqual(new Set(opened.server.requests), new Set([...Object.keys(FILES), "/lib/frostpane.js"]));
  });

  test("a policy of 'self' alone gives CSS glass, and a warning that names the fix", async (t) => {
    const { page, warnings, errors } = await open(t, SELF);
    await idle(page);
    assert.equal(await page.locator("frost-stage").evaluate((stage) => stage.renderer), "css");
    assert.deepEqual(await page.evaluate(() => [...new Set(reasons)]), ["wasm-blocked"]);
    assert.deepEqual(await page.evaluate(() => [...new Set(violations)]), ["wasm-eval"]);
    assert.equal(warnings.length, 1, warnings.join("\n"));
    assert.match(warnings[0], /wasm-unsafe-eval/);
    assert.deepEqual(errors, []);
    await assertBlurredStep(page);
  });

  for (const [name, policy] of Object.entries({
    "'wasm-unsafe-eval'": WASM,
    "Trusted Types": TRUSTED_TYPES,
  })) {
    test(`a policy with ${name} gives full glass, and no violation`, async (t) => {
      const opened = await open(t, policy);
      await assertGlass(opened);
      assert.deepEqual(await opened.page.evaluate(() => violations), []);
    });
  }
}
