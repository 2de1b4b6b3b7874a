// Runs each fenced block of the manual. One that is an excerpt of a source file is covered by that file's tests.
import assert from "node:assert/strict";
import { accessSync, constants, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { frames, openUrl, pageHtml, ROOT, serveFor, stagesReady } from "../browser/support/index.js";
import { run, STEP_IMAGE, scratchFolder } from "../package/support.js";
import { PAGES } from "./pages.js";

const DEFAULT_HTML = `<frost-stage style="height: 200px"><img slot="backdrop" src="harbour.jpg" alt="">
  <frost-card id="card" movable>Text</frost-card></frost-stage>`;
const HEAD = `<script type="importmap">{ "imports": { "frostpane": "/frostpane.js" } }</script>`;

const unindent = (code) => code.replace(/^[ \t]+/gm, "");
const tracked = await run(ROOT, "git", "grep", "--untracked", "-Il", "", "--", ":!*.md");
const sources = tracked
  .trim()
  .split("\n")
  .map((file) => unindent(readFileSync(path.join(ROOT, file), "utf8")));
const isExcerpt = (code) => sources.some((source) => source.includes(unindent(code)));

/** Opens the markup, with a picture behind every address that it names and the bundle behind any path. */
async function open(t, html) {
  const server = await serveFor(t, { files: { "/": pageHtml(html, { head: HEAD }) } });
  const opened = await openUrl(t, "about:blank");
  await opened.page.route(
    (url) => url.href !== `${server.origin}/`,
    (route) => {
      const name = path.basename(new URL(route.request().url()).pathname);
      const headers = { "Access-Control-Allow-Origin": "*" };
      if (/^frostpane\.(js|css)$/.test(name))
        return route.fulfill({ path: path.join(ROOT, "dist", name), headers });
      return route.fulfill({ body: /\.(jpg|png)$/.test(name) ? STEP_IMAGE : "", headers });
    },
  );
  await opened.page.goto(server.origin);
  await stagesReady(opened.page);
  return opened;
}

async function assertQuiet({ page, warnings, errors }) {
  await frames(page, 2);
  assert.deepEqual([...warnings, ...errors], []);
}

const CHECKS = {
  async html(t, code) {
    const opened = await open(t, code);
    const renderers = await opened.page.$$eval(
      "frost-stage:has(img[slot], [slot] img):not([glass])",
      (stages) => stages.map((stage) => stage.renderer),
    );
    assert.deepEqual(
      renderers,
      renderers.map(() => "webgl2"),
    );
    await assertQuiet(opened);
  },

  async js(t, code, html) {
    const opened = await open(t, html);
    await opened.page.evaluate(async (text) => {
      window.stage = document.querySelector("frost-stage");
      window.card = document.querySelector("frost-card");
      await import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
    }, code);
    await assertQuiet(opened);
  },

  async css(t, code) {
    const opened = await open(t, `${DEFAULT_HTML}<style>${code}</style>`);
    const declarations = [...code.replace(/\/\*.*?\*\//gs, "").matchAll(/([\w-]+)\s*:([^;{}]+)[;}]/g)];
    assert.ok(declarations.length > 0, "it declares nothing");
    const refused = await opened.page.evaluate(
      (all) => all.filter(([, name, value]) => !CSS.supports(name, value)),
      declarations,
    );
    assert.deepEqual(refused, []);
    const bundle = readFileSync(path.join(ROOT, "dist/custom-elements.json"), "utf8");
    for (const [name] of code.matchAll(/--frost-[\w-]+/g))
      assert.ok(bundle.includes(`"${name}"`), `no ${name}`);
    await assertQuiet(opened);
  },

  /** Commands install and build, so they are parsed and looked up, not run. */
  async sh(_, code) {
    await run(ROOT, "bash", "-n", "-c", code);
    for (const [script] of code.matchAll(/(?<![\w/])scripts\/[\w-]+(?![\w/.])/g)) {
      accessSync(path.join(ROOT, script), constants.X_OK);
    }
  },

  async cpp(_, code) {
    const file = path.join(scratchFolder(), "snippet.cpp");
    writeFileSync(file, code);
    const includes = ["-Isrc", "-Ibuild/wasm/generated"];
    await run(ROOT, process.env.CXX ?? "c++", "-std=c++20", "-fsyntax-only", ...includes, file);
  },
};

for (const { snippets } of PAGES) {
  let nearestHtml = DEFAULT_HTML;
  for (const { name, language, code } of snippets) {
    if (language === "html") nearestHtml = code;
    const html = nearestHtml;
    if (language === "text") continue;
    test(`the ${language} snippet at ${name}`, async (t) => {
      if (language !== "html" && isExcerpt(code)) return;
      assert.ok(language in CHECKS, "it is in no source file, and nothing here runs its language");
      await CHECKS[language](t, code, html);
    });
  }
}
