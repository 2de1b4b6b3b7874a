// Prints each part's share of dist/frostpane.js.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {import("esbuild").Metafile} */
const { outputs } = JSON.parse(readFileSync("build/frostpane.meta.json", "utf8"));
const bundle = readFileSync("dist/frostpane.js");

/** @type {Record<string, Buffer[]>} */
const parts = {};
let start = 0;
// esbuild lists its inputs in the order that it writes them.
for (const [file, { bytesInOutput }] of Object.entries(outputs["dist/frostpane.js"].inputs)) {
  const part = file.startsWith("build/")
    ? path.basename(file)
    : `${path.dirname(file)}/**${path.extname(file)}`;
  parts[part] ??= [];
  parts[part].push(bundle.subarray(start, start + bytesInOutput));
  start += bytesInOutput;
}
parts["whole bundle"] = [bundle];

const rows = Object.entries(parts).map(([part, pieces]) => {
  const bytes = Buffer.concat(pieces);
  return { part, bytes: bytes.length, gzipped: gzipSync(bytes).length };
});
console.table(rows.sort((a, b) => b.gzipped - a.gzipped));
