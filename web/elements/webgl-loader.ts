// Loads the core and the rest of WebGL glass, once for the page.

import type { Core } from "../core/api";
import type * as Parts from "./webgl-parts";

export type LoadedWebGl = typeof Parts & { readonly core: Core };

export interface LoadListener {
  /** The code is here, and the core is about to start. */
  arrived?(parts: typeof Parts): void;
  /** The code is not in the same file, and has to be downloaded. */
  delayed?(): void;
  ended?(): void;
}

const listeners = new Set<LoadListener>();
let started = false;
let delayed = false;
let outcome: LoadedWebGl | "blocked" | undefined;

/** Unset until loading has ended. */
export const loadedWebGl = (): LoadedWebGl | undefined => (outcome === "blocked" ? undefined : outcome);
export const isWebGlBlocked = (): boolean => outcome === "blocked";

async function load(): Promise<void> {
  const timer = setTimeout(() => {
    delayed = true;
    for (const listener of listeners) listener.delayed?.();
  });
  try {
    const parts = await import("./webgl-parts").finally(() => clearTimeout(timer));
    for (const listener of listeners) listener.arrived?.(parts);
    outcome = { ...parts, core: await parts.loadCore() };
  } catch {
    outcome = "blocked";
  }
  for (const listener of listeners) listener.ended?.();
  listeners.clear();
}

/** Tells of the steps of loading that are still to come, and of a delay that has begun. */
export function followWebGlLoading(listener: LoadListener): void {
  if (outcome || listeners.has(listener)) return;
  listeners.add(listener);
  if (delayed) listener.delayed?.();
}

export function loadWebGl(listener: LoadListener): void {
  followWebGlLoading(listener);
  if (!started) load();
  started = true;
}
