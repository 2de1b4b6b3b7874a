// What a stage tells its page: `renderer`, `ready`, the event and the warning.

import { warnOnce } from "./attributes";
import type { GlassRenderer, RendererChangeDetail } from "./events";
import type { Trouble } from "./trouble";

/** How long a backdrop or a texture may load before `ready` stops waiting for it. */
const PATIENCE_MS = 10_000;

export class Status implements RendererChangeDetail {
  renderer: GlassRenderer = "pending";
  reason: RendererChangeDetail["reason"] = null;
  readonly #stage: Element;
  readonly #wake: () => void;
  #waiting: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  /** `ready` has waited too long for something to load. */
  overdue = false;
  readonly ready = this.settled();

  constructor(stage: Element, wake: () => void) {
    this.#stage = stage;
    this.#wake = wake;
  }

  connect(): void {
    clearTimeout(this.#timer);
    // A hidden tab gets no frames.
    if (document.hidden) this.settle();
    if (!this.#waiting.length) return;
    this.#timer = setTimeout(() => {
      this.overdue = true;
      this.#wake();
    }, PATIENCE_MS);
  }

  /** Resolves the next time that the stage shows glass or is found hidden. */
  settled(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  settle(): void {
    clearTimeout(this.#timer);
    this.overdue = false;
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
