// Builds the elements twice: dist/frostpane.js has everything, and dist/split leaves each `import()` to run time.
import { readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";
import { scriptOptions } from "./options.js";

const options = { ...scriptOptions, entryPoints: ["web/frostpane.ts"] };

/** Terser takes a further 5% from esbuild's script. @param {string} file */
async function shrink(file) {
  // `reduce_funcs` would turn a function with one caller into a closure that is made at each call.
  const compress = { passes: 2, reduce_funcs: false };
  const { code = "" } = await minify(await readFile(file, "utf8"), { module: true, ecma: 2020, compress });
  await writeFile(file, code);
}

await build({ ...options, outdir: "dist" });

await rm("dist/split", { recursive: true, force: true });
const { metafile } = await build({ ...options, outdir: "dist/split", splitting: true, metafile: true });
await writeFile("build/split.meta.json", JSON.stringify(metafile));

if (options.minify) await Promise.all(["dist/frostpane.js", ...Object.keys(metafile.outputs)].map(shrink));
