// Prints what each of esbuild's chunks holds before Terser, and what a page downloads.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { analyzeMetafile } from "esbuild";

console.log(await analyzeMetafile(readFileSync("build/split.meta.json", "utf8")));

// A set's loop also visits what is added during it.
const upFront = new Set(["frostpane.js"]);
for (const file of upFront) {
  const script = readFileSync(`dist/split/${file}`, "utf8");
  for (const [, name] of script.matchAll(/(?:from|import) ?["']\.\/([^"']+)/g)) upFront.add(name);
}

/** The two compressors differ by up to 2%. @param {string} folder @param {string[]} files */
function measure(folder, files) {
  const contents = files.map((file) => readFileSync(`${folder}/${file}`));
  /** @param {(content: Buffer) => Buffer} pack */
  const total = (pack) => contents.reduce((sum, content) => sum + pack(content).length, 0);
  return {
    bytes: total((content) => content),
    zlib: total(gzipSync),
    gzip: total((input) => execFileSync("gzip", { input })),
  };
}

const onDemand = readdirSync("dist/split").filter((file) => !upFront.has(file));
console.table({
  "dist/frostpane.js": measure("dist", ["frostpane.js"]),
  "dist/split, up front": measure("dist/split", [...upFront]),
  "dist/split, on demand": measure("dist/split", onDemand),
});
