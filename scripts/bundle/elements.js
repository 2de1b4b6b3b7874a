// Builds dist/frostpane.js and dist/frostpane.css.
import { writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { commonOptions } from "./options.js";
import { cssAsText, deflateHard, packedWasm } from "./plugins.js";

const { metafile } = await build({
  ...commonOptions,
  entryPoints: ["web/frostpane.ts"],
  outdir: "dist",
  plugins: [packedWasm(deflateHard), cssAsText],
  metafile: true,
});
await writeFile("build/frostpane.meta.json", JSON.stringify(metafile));
await build({ ...commonOptions, entryPoints: ["web/frostpane.css"], outdir: "dist" });
