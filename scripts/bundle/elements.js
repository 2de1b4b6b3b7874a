// Builds the elements twice: dist/frostpane.js has everything, and dist/split leaves each `import()` to run time.
import { rm, writeFile } from "node:fs/promises";
import { zlibAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { scriptOptions } from "./options.js";
import { deflatedWasm } from "./plugins.js";

/** Zopfli takes seconds to write a plain deflate stream that is 6% shorter than zlib's. */
const tightWasm = deflatedWasm((bytes) => zlibAsync(bytes, { numiterations: 10 }));

/** Terser takes a further 5% from esbuild's script. @type {import("rollup").OutputPlugin} */
const shrink = {
  name: "shrink",
  async renderChunk(script) {
    // `reduce_funcs` would turn a function with one caller into a closure that is made at each call.
    const compress = { passes: 2, reduce_funcs: false, hoist_funs: true };
    const { code = "" } = await minify(script, { module: true, ecma: 2020, compress });
    return code;
  },
};

await Promise.all(["build/split", "dist/split"].map((old) => rm(old, { recursive: true, force: true })));
const { metafile } = await build({
  ...scriptOptions,
  plugins: [tightWasm, ...scriptOptions.plugins],
  entryPoints: ["web/frostpane.ts"],
  outdir: "build/split",
  splitting: true,
  metafile: true,
});
await writeFile("build/split.meta.json", JSON.stringify(metafile));

// For a single file esbuild would wrap each module that an `import()` reaches in a function. Rollup needs none.
const chunks = await rollup({ input: "build/split/frostpane.js" });
/** @type {import("rollup").OutputOptions} */
const output = { generatedCode: "es2015", plugins: scriptOptions.minify ? [shrink] : [] };
await chunks.write({ ...output, file: "dist/frostpane.js", inlineDynamicImports: true });
await chunks.write({
  ...output,
  dir: "dist/split",
  minifyInternalExports: true,
  hoistTransitiveImports: false,
});
