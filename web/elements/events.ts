import type { Stats } from "../core/api";
import type { FallbackReason, GlassRenderer } from "../decide/glass";
import type { MoveDetail } from "../drag/host";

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
