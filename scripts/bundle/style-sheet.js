// Builds dist/frostpane.css, with the presets' values from the look's schema.
import { mkdir, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { PRESET_NAMES, PRESETS } from "../../web/look/schema.ts";
import { commonOptions } from "./options.js";

/** @param {import("../../web/look/schema.ts").PresetName} name @param {number} index */
function presetRule(name, index) {
  const { blur, saturation, tint, contrast } = PRESETS[name];
  const [red, green, blue, alpha] = tint;
  // The first is the default, also for a name that is not known.
  const attribute = index === 0 ? "" : `[preset="${name}" i]`;
  return `:where(frost-card${attribute}:not(:defined)) {
    --frost-preset-blur: ${blur}px;
    --frost-preset-saturation: ${saturation};
    --frost-preset-tint: rgb(${255 * red} ${255 * green} ${255 * blue} / ${alpha});
    --frost-preset-contrast: ${contrast};
  }`;
}

await mkdir("build/generated", { recursive: true });
await writeFile("build/generated/presets.css", PRESET_NAMES.map(presetRule).join("\n"));
await build({ ...commonOptions, entryPoints: ["web/frostpane.css"], outdir: "dist" });
