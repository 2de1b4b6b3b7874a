import type { Stats } from "../core/types";
import type { MoveDetail } from "../drag/host";

/** Which kind of glass is shown. */
export type GlassRenderer = "pending" | "webgl2" | "css";

/** Why a stage shows CSS glass. */
export type FallbackReason =
  | "no-webgl2"
  | "wasm-blocked"
  | "no-backdrop"
  | "cross-origin"
  | "unreadable"
  | "context-lost"
  | "context-limit"
  | "limit"
  | "preference";

/** The `detail` of `frost-rendererchange`. */
export interface RendererChangeDetail {
  readonly renderer: GlassRenderer;
  /** Null with WebGL glass. */
  readonly reason: FallbackReason | null;
}

export type StageStats = Stats;

declare global {
  interface GlobalEventHandlersEventMap {
    "frost-rendererchange": CustomEvent<RendererChangeDetail>;
    "frost-movestart": CustomEvent<MoveDetail>;
    "frost-move": CustomEvent<MoveDetail>;
    "frost-moveend": CustomEvent<MoveDetail>;
  }
}
