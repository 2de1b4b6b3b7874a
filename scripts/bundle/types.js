// Builds dist/types: the declarations that the package's entry reaches, as one file, and those for frameworks.
import { execFileSync } from "node:child_process";
import { cp, rm, writeFile } from "node:fs/promises";
import { generateDtsBundle } from "dts-bundle-generator";

const EMITTED = "build/types";
const PUBLISHED = "dist/types";

for (const folder of [EMITTED, PUBLISHED]) await rm(folder, { recursive: true, force: true });
execFileSync("npx", ["tsc", "--project", "web/frameworks"], { stdio: "inherit" });

// It needs the API of TypeScript 5, which package.json's `overrides` gives it.
const [declarations] = generateDtsBundle(
  [
    {
      filePath: `${EMITTED}/web/frostpane.d.ts`,
      output: { noBanner: true, inlineDeclareGlobals: true, exportReferencedTypes: false },
    },
  ],
  { preferredConfigPath: "tsconfig.json" },
);
await cp("web/frameworks", `${PUBLISHED}/frameworks`, {
  recursive: true,
  filter: (file) => !file.endsWith(".json"),
});
await writeFile(`${PUBLISHED}/frostpane.d.ts`, declarations);
