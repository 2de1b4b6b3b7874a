// Builds dist/types: the declarations that the package's entry reaches, and no others.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const EMITTED = "build/types";
const PUBLISHED = "dist/types";
const RELATIVE_IMPORT = /(?<=(?:from |import[ (])")(\.[^"]*?)(?:\.[jt]s)?(?=")/g;

/** @param {string} module A path under web/, without its extension. */
function publish(module) {
  const file = `${module}.d.ts`;
  const target = path.join(PUBLISHED, file);
  if (existsSync(target)) return;
  const written = path.join("web", file);
  const text = readFileSync(existsSync(written) ? written : path.join(EMITTED, file), "utf8");
  mkdirSync(path.dirname(target), { recursive: true });
  // Node's module resolution wants the extensions that a bundler's does without.
  writeFileSync(target, text.replace(RELATIVE_IMPORT, "$1.js"));
  for (const [, address] of text.matchAll(RELATIVE_IMPORT)) publish(path.join(path.dirname(module), address));
}

execFileSync("npx", ["tsc", "--project", "web/frameworks"], { stdio: "inherit" });
rmSync(PUBLISHED, { recursive: true, force: true });
publish("frameworks/index");
publish("frameworks/stylesheet");
