// Builds the elements twice: dist/frostpane.js has everything, and dist/split leaves each `import()` to run time.
import { rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { commonOptions } from "./options.js";
import { cssAsText } from "./plugins.js";

const options = { ...commonOptions, entryPoints: ["web/frostpane.ts"], plugins: [cssAsText] };

await build({ ...options, outdir: "dist" });

await rm("dist/split", { recursive: true, force: true });
const { metafile } = await build({ ...options, outdir: "dist/split", splitting: true, metafile: true });
await writeFile("build/split.meta.json", JSON.stringify(metafile));
