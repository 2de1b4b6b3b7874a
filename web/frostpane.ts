// Importing this module defines <frost-stage> and <frost-card>.

import { FrostCard } from "./elements/card";
import { startRegistry } from "./elements/card-registry";
import { FrostStage } from "./elements/stage";
import { registerLook } from "./look/properties";

export type { CardFallbackReason, FallbackReason, GlassRenderer } from "./decide/glass";
export type { MoveDetail } from "./drag/host";
export type { RendererChangeDetail, StageStats } from "./elements/events";
export type { PresetName } from "./look/schema";
export { FrostCard, FrostStage };

// A server has no registry, and a second copy of the module finds the first one's elements.
if (globalThis.customElements && !customElements.get("frost-stage")) {
  registerLook();
  startRegistry();
  // Stages first, so that each card finds its own.
  customElements.define("frost-stage", FrostStage);
  customElements.define("frost-card", FrostCard);
}
