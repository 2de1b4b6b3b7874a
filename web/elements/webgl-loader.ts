// Loads the core and the rest of WebGL glass, once for the page.

import type { Core } from "../core/api";
import type * as Parts from "./webgl-parts";

export type LoadedWebGl = typeof Parts & { readonly core: Core };

let download: Promise<typeof Parts> | undefined;
let loading: Promise<void> | undefined;
let downloading = false;
let outcome: LoadedWebGl | "blocked" | undefined;

/** Unset until loading has ended. */
export const loadedWebGl = (): LoadedWebGl | undefined => (outcome === "blocked" ? undefined : outcome);
export const isWebGlBlocked = (): boolean => outcome === "blocked";
export const isWebGlDownloading = (): boolean => downloading;

async function load(download: Promise<typeof Parts>): Promise<void> {
  try {
    downloading = true;
    const parts = await download;
    downloading = false;
    outcome = { ...parts, core: await parts.loadCore() };
  } catch {
    outcome = "blocked";
  }
}

/** Unless loading has already ended, `arrived` is called before the core starts, and `ended` afterwards. */
export function loadWebGl(arrived: (parts: typeof Parts) => void, ended: () => void): void {
  if (outcome) return;
  download ??= import("./webgl-parts");
  loading ??= load(download);
  download.then(arrived, () => {});
  loading.then(ended);
}
