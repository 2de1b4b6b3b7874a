import createModule from "#wasm/frostpane-core.mjs";
import packed from "#wasm/frostpane-core.wasm";
import { makeCore } from "./core";
import { instantiate } from "./module";
import type { Core } from "./types";

let loading: Promise<Core> | undefined;

/** The core that all stages share. Rejects if the page's policy blocks WebAssembly. */
export function loadCore(): Promise<Core> {
  loading ??= instantiate(createModule, packed).then(makeCore);
  return loading;
}
