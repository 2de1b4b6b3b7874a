// Builds dist/frostpane.js and dist/frostpane.css.
import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";
import { innerNames } from "./inner-names.js";
import { commonOptions } from "./options.js";
import { cssAsText, packedWasm } from "./plugins.js";
import { deflateHard } from "./wasm.js";

const BUNDLED = "build/frostpane.js";

/**
 * In the middle of the file, the wasm would put half of the code out of gzip's reach of the other half.
 * @param {string} code
 */
function hoistWasm(code) {
  const [packed = ""] = code.match(/"[A-Za-z0-9+/=]{10000,}"/) ?? [];
  assert.ok(packed, "the bundle holds no wasm");
  return `const PACKED_WASM=${packed};\n${code.replace(packed, " PACKED_WASM ")}`;
}

const { metafile } = await build({
  ...commonOptions,
  entryPoints: ["web/frostpane.ts"],
  outfile: BUNDLED,
  plugins: [packedWasm(deflateHard), cssAsText],
  metafile: true,
});
await writeFile("build/frostpane.meta.json", JSON.stringify(metafile));

// Terser's output gzips 5% smaller than esbuild's own. It never renames a property that the DOM has.
const bundled = await readFile(BUNDLED, "utf8");
const names = innerNames(Object.keys(metafile.inputs));
const { code = "" } = commonOptions.minify
  ? await minify(bundled, {
      module: true,
      ecma: 2020,
      compress: { passes: 3, hoist_funs: true, unsafe_arrows: true, unsafe_methods: true },
      mangle: { properties: { regex: new RegExp(`^(${names.join("|")})$`) } },
    })
  : { code: bundled };
await mkdir("dist", { recursive: true });
await writeFile("dist/frostpane.js", hoistWasm(code));

await build({ ...commonOptions, entryPoints: ["web/frostpane.css"], outdir: "dist" });
