import createModule from "#wasm/frostpane-core.mjs";
import deflatedWasm from "#wasm/frostpane-core.wasm";
import type { Core } from "./api";
import { makeCore } from "./core";
import { instantiate } from "./instantiate";

/** Starts the core that all stages share. Rejects if the page's policy blocks WebAssembly. */
export function loadCore(): Promise<Core> {
  return instantiate(createModule, deflatedWasm).then(makeCore);
}
