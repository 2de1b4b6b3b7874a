import type { Stats } from "../core/api";
import type { CardFallbackReason, FallbackReason, GlassRenderer } from "../decide/glass";
import type { MoveDetail } from "../drag/host";

/** The `detail` of `frost-rendererchange`. A card has more reasons than a stage. */
export interface RendererChangeDetail<Reason extends CardFallbackReason = FallbackReason> {
  readonly renderer: GlassRenderer;
  /** Null with WebGL glass. */
  readonly reason: Reason | null;
}

export type StageStats = Stats;

declare global {
  interface GlobalEventHandlersEventMap {
    "frost-rendererchange": CustomEvent<RendererChangeDetail<CardFallbackReason>>;
    "frost-movestart": CustomEvent<MoveDetail>;
    "frost-move": CustomEvent<MoveDetail>;
    "frost-moveend": CustomEvent<MoveDetail>;
    "frost-raise": CustomEvent<MoveDetail>;
  }
}
