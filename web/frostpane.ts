// Importing this module defines <frost-stage> and <frost-card>.

import { FrostCard } from "./elements/card";
import { registerLook } from "./elements/glass/look";
import { startObservers } from "./elements/homes";
import { FrostStage } from "./elements/stage";

export type { MoveDetail } from "./drag/host";
export type { FallbackReason, GlassRenderer, RendererChangeDetail, StageStats } from "./elements/events";
export type { PresetName } from "./elements/glass/presets";
export { FrostCard, FrostStage };

// A server has no registry, and a second copy of the module finds the first one's elements.
if (globalThis.customElements && !customElements.get("frost-stage")) {
  registerLook();
  startObservers();
  // Stages first, so that each card finds its own.
  customElements.define("frost-stage", FrostStage);
  customElements.define("frost-card", FrostCard);
}
