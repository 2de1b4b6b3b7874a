// Builds dist/site from web/site, assets and the public bundle. Addresses in pages and style sheets are
// written as they will be in dist/site; only a page's `.ts` script is renamed.
import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";
import { commonOptions } from "./options.js";
import { cssAsText } from "./plugins.js";

const SOURCE = "web/site";
const SITE = "dist/site";
// All scripts share one folder, so that every chunk finds the public bundle at the same address.
const SCRIPTS = `${SITE}/scripts`;

const PHOTOS = "node_modules/tabler-ui/dist/demo/photos";
const FONTS = "node_modules/@fontsource-variable";
/** Address in the site → the file that it copies. */
const COPIES = {
  "frostpane.js": "dist/frostpane.js",
  "frostpane.css": "dist/frostpane.css",
  "notices.txt": "THIRD_PARTY_NOTICES.md",
  "photos/harbour.jpg": `${PHOTOS}/anders-jilden-307322-1500.jpg`,
  "photos/canyon.jpg": `${PHOTOS}/wil-stewart-18242-1500.jpg`,
  "fonts/geist.woff2": `${FONTS}/geist/files/geist-latin-wght-normal.woff2`,
  "fonts/geist-mono.woff2": `${FONTS}/geist-mono/files/geist-mono-latin-wght-normal.woff2`,
  "fonts/LICENSE.txt": `${FONTS}/geist/LICENSE`,
};

/** @param {string} name @param {import("esbuild").OnResolveOptions} when @param {string} [address] */
const external = (name, when, address) =>
  /** @type {import("esbuild").Plugin} */ ({
    name,
    setup: (bundler) => bundler.onResolve(when, (found) => ({ path: address ?? found.path, external: true })),
  });

/** @type {Record<string, string>} */
const scripts = {};
/** @type {Set<string>} */
const styleSheets = new Set();

/** Notes the page's scripts and style sheets, and writes it. @param {string} page */
async function writePage(page) {
  const folder = path.dirname(page);
  const html = await readFile(path.join(SOURCE, page), "utf8");
  for (const [, address] of html.matchAll(/<link\b[^>]*\bhref="([^"]+\.css)"/g)) {
    const file = path.join(SOURCE, folder, address);
    if (existsSync(file)) styleSheets.add(file);
  }
  const linked = html.replace(/(?<=<script\b[^>]*\bsrc=")([^"]+)\.ts(?=")/g, (_, address) => {
    const name = path.join(folder, address).replaceAll(path.sep, "-");
    scripts[name] = path.join(SOURCE, folder, `${address}.ts`);
    return `${path.relative(path.join(SITE, folder), SCRIPTS)}/${name}.js`;
  });
  await writeFile(path.join(SITE, page), linked);
}

await rm(SITE, { recursive: true, force: true });
const allButCode = {
  recursive: true,
  filter: (/** @type {string} */ file) => !/\.([jt]s|css|html)$/.test(file),
};
await cp(SOURCE, SITE, allButCode);
await cp("assets", `${SITE}/assets`, allButCode);
for (const [address, file] of Object.entries(COPIES)) await cp(file, `${SITE}/${address}`);
for (const file of await readdir(SOURCE, { recursive: true })) {
  if (file.endsWith(".html")) await writePage(file);
}

await build({
  ...commonOptions,
  entryPoints: scripts,
  outdir: SCRIPTS,
  splitting: true,
  plugins: [external("public-bundle", { filter: /^frostpane$/ }, "../frostpane.js"), cssAsText],
});
await build({
  ...commonOptions,
  entryPoints: [...styleSheets],
  outbase: SOURCE,
  outdir: SITE,
  external: ["avif", "gif", "jpeg", "jpg", "png", "svg", "webp", "woff2"].map(
    (extension) => `*.${extension}`,
  ),
});
