// Loads the core and the rest of WebGL glass, once for the page.

import type { Core } from "../core/api";
import type * as Parts from "./webgl-parts";

export type LoadedWebGl = typeof Parts & { readonly core: Core };

let loading: Promise<void> | undefined;
let downloading = false;
let outcome: LoadedWebGl | "blocked" | undefined;

/** Unset until loading has ended. */
export const loadedWebGl = (): LoadedWebGl | undefined => (outcome === "blocked" ? undefined : outcome);
export const isWebGlBlocked = (): boolean => outcome === "blocked";
export const isWebGlDownloading = (): boolean => downloading;

async function load(): Promise<void> {
  try {
    downloading = true;
    const parts = await import("./webgl-parts");
    downloading = false;
    outcome = { ...parts, core: await parts.loadCore() };
  } catch {
    outcome = "blocked";
  }
}

/** `ended` is called when loading ends, unless it has already. */
export function loadWebGl(ended: () => void): void {
  if (outcome) return;
  loading ??= load();
  loading.then(ended);
}
