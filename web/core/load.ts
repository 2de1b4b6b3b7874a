import createModule from "#wasm/frostpane-core.mjs";
import { makeCore } from "./core";
import { instantiate } from "./instantiate";
import type { Core } from "./types";

/** Starts the core that all stages share. Rejects if the page's policy blocks WebAssembly. */
export function loadCore(): Promise<Core> {
  return instantiate(createModule).then(makeCore);
}
