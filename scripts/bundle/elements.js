// Builds dist/frostpane.js and dist/frostpane.css.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "terser";
import { commonOptions } from "./options.js";
import { cssAsText, deflateHard, packedWasm } from "./plugins.js";

const BUNDLED = "build/frostpane.js";

const { metafile } = await build({
  ...commonOptions,
  entryPoints: ["web/frostpane.ts"],
  outfile: BUNDLED,
  plugins: [packedWasm(deflateHard), cssAsText],
  metafile: true,
});
await writeFile("build/frostpane.meta.json", JSON.stringify(metafile));

// Terser's output gzips 5% smaller than esbuild's own.
const bundled = await readFile(BUNDLED, "utf8");
const { code = "" } = commonOptions.minify
  ? await minify(bundled, { module: true, ecma: 2020, compress: { passes: 2 } })
  : { code: bundled };
await mkdir("dist", { recursive: true });
await writeFile("dist/frostpane.js", code);

await build({ ...commonOptions, entryPoints: ["web/frostpane.css"], outdir: "dist" });
