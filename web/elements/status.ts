// What a stage tells its page: `renderer`, `ready`, the event and the warning.

import { warnOnce } from "./attributes";
import type { GlassRenderer, RendererChangeDetail } from "./events";
import type { Trouble } from "./trouble";

export class Status implements RendererChangeDetail {
  renderer: GlassRenderer = "pending";
  reason: RendererChangeDetail["reason"] = null;
  readonly #stage: Element;
  #waiting: (() => void)[] = [];
  readonly ready = this.settled();

  constructor(stage: Element) {
    this.#stage = stage;
  }

  /** Resolves the next time that the stage shows glass or is found hidden. */
  settled(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  settle(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** With no trouble the glass is WebGL. */
  report(trouble: Trouble | undefined): void {
    const detail: RendererChangeDetail = {
      renderer: trouble ? "css" : "webgl2",
      reason: trouble?.reason ?? null,
    };
    if (trouble?.fix) warnOnce(this.#stage, `CSS glass is shown (${trouble.reason}). ${trouble.fix}`);
    if (detail.renderer === this.renderer && detail.reason === this.reason) return;
    Object.assign(this, detail);
    // A listener may change anything, so it runs after the frame.
    const event = new CustomEvent("frost-rendererchange", { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.#stage.dispatchEvent(event));
  }
}
