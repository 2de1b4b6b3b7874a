// Prints each part's share of the bundle, as it is before Terser mixes them.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {import("esbuild").Metafile} */
const { outputs } = JSON.parse(readFileSync("build/frostpane.meta.json", "utf8"));
const bundle = readFileSync("build/frostpane.js");

/** @type {Record<string, Buffer[]>} */
const parts = {};
let start = 0;
// esbuild lists its inputs in the order that it writes them.
for (const [file, { bytesInOutput }] of Object.entries(outputs["build/frostpane.js"].inputs)) {
  const part = file.startsWith("build/")
    ? path.basename(file)
    : `${path.dirname(file)}/**${path.extname(file)}`;
  parts[part] ??= [];
  parts[part].push(bundle.subarray(start, start + bytesInOutput));
  start += bytesInOutput;
}
parts["dist/frostpane.js, after Terser"] = [readFileSync("dist/frostpane.js")];

const rows = Object.entries(parts).map(([part, pieces]) => {
  const bytes = Buffer.concat(pieces);
  return { part, bytes: bytes.length, gzipped: gzipSync(bytes).length };
});
console.table(rows.sort((a, b) => b.gzipped - a.gzipped));
