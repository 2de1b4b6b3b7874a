// Builds dist/site from web/site, assets and the public bundle. Addresses in pages and style sheets are
// written as they will be in dist/site.
import { cp, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { commonOptions, scriptOptions } from "./options.js";

const SOURCE = "web/site";
const SITE = "dist/site";
// All scripts share one folder, so that every chunk finds the public bundle at the same address.
const SCRIPTS = `${SITE}/scripts`;

const FONTS = "node_modules/@fontsource-variable";
/** Address in the site → the file that it copies. */
const COPIES = {
  "frostpane.js": "dist/frostpane.js",
  "frostpane.css": "dist/frostpane.css",
  "notices.txt": "THIRD_PARTY_NOTICES.md",
  "fonts/geist.woff2": `${FONTS}/geist/files/geist-latin-wght-normal.woff2`,
  "fonts/geist-mono.woff2": `${FONTS}/geist-mono/files/geist-mono-latin-wght-normal.woff2`,
  "fonts/LICENSE.txt": `${FONTS}/geist/LICENSE`,
};

/** Each example is a page, a script and a style sheet of one name. */
const examples = (await readdir(`${SOURCE}/examples`))
  .filter((file) => file.endsWith(".html"))
  .map((file) => `${SOURCE}/examples/${path.basename(file, ".html")}`);

/** @type {import("esbuild").Plugin} */
const publicBundle = {
  name: "public-bundle",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^frostpane$/ }, () => ({ path: "../frostpane.js", external: true })),
};

await rm(SITE, { recursive: true, force: true });
const allButCode = {
  recursive: true,
  filter: (/** @type {string} */ file) => !/\.([jt]s|css)$/.test(file),
};
await cp(SOURCE, SITE, allButCode);
await cp("assets", `${SITE}/assets`, allButCode);
for (const [address, file] of Object.entries(COPIES)) await cp(file, `${SITE}/${address}`);

await build({
  ...scriptOptions,
  entryPoints: [`${SOURCE}/main.ts`, ...examples.map((example) => `${example}.ts`)],
  entryNames: "[name]",
  outdir: SCRIPTS,
  splitting: true,
  plugins: [publicBundle, ...scriptOptions.plugins],
});
await build({
  ...commonOptions,
  entryPoints: [`${SOURCE}/base`, `${SOURCE}/site`, ...examples].map((name) => `${name}.css`),
  outbase: SOURCE,
  outdir: SITE,
  external: ["avif", "gif", "jpeg", "jpg", "png", "svg", "webp", "woff2"].map(
    (extension) => `*.${extension}`,
  ),
});
