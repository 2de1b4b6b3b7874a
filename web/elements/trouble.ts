import type { FallbackReason } from "./events";

/** Why WebGL glass cannot be shown. One that the page's author can mend has a `fix`, which is logged. */
export interface Trouble {
  readonly reason: FallbackReason;
  readonly fix?: string;
}

/** CSS glass stands in for a moment, and nothing is reported. */
export const WAITING = "waiting";
export type Obstacle = Trouble | typeof WAITING | undefined;

export const unreadable = (fix?: string): Trouble => ({ reason: "unreadable", fix });

export const NO_BACKDROP: Trouble = {
  reason: "no-backdrop",
  fix: 'Add media with slot="backdrop", or the scene attribute.',
};
export const WASM_BLOCKED: Trouble = {
  reason: "wasm-blocked",
  fix: "Allow 'wasm-unsafe-eval' in script-src.",
};
export const TOO_MANY_CARDS: Trouble = { reason: "limit", fix: "Keep to 4096 cards a stage." };
export const BROKEN = unreadable("Check the backdrop's src and format.");

/** For what reading a backdrop's pixels threw. */
export function troubleOf(error: unknown): Trouble {
  const fix = "Give the backdrop the crossorigin attribute and CORS headers.";
  return (error as Error)?.name === "SecurityError" ? { reason: "cross-origin", fix } : unreadable();
}
