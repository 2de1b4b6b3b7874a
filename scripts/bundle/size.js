// Prints what each part of dist/split holds before Terser, and what a page downloads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { analyzeMetafile } from "esbuild";

/** @type {import("esbuild").Metafile} */
const metafile = JSON.parse(readFileSync("build/split.meta.json", "utf8"));
console.log(await analyzeMetafile(metafile));

// A set's loop also visits what is added during it.
const upFront = new Set(["dist/split/frostpane.js"]);
for (const file of upFront) {
  for (const { path, kind } of metafile.outputs[file].imports)
    if (kind === "import-statement") upFront.add(path);
}

/** @param {string[]} files */
function measure(files) {
  const contents = files.map((file) => readFileSync(file));
  return {
    bytes: contents.reduce((sum, content) => sum + content.length, 0),
    gzipped: contents.reduce((sum, content) => sum + gzipSync(content).length, 0),
  };
}

console.table({
  "dist/frostpane.js": measure(["dist/frostpane.js"]),
  "dist/split, up front": measure([...upFront]),
  "dist/split, on demand": measure(Object.keys(metafile.outputs).filter((file) => !upFront.has(file))),
});
