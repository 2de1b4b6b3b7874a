// What a stage tells its page: `renderer`, `ready`, the event and the warning.

import type { Glass, GlassRenderer } from "../decide/glass";
import { warnOnce } from "../dom/warnings";
import type { RendererChangeDetail } from "./events";

/** How long a backdrop or a texture may load before a promise stops waiting for it. */
const PATIENCE_MS = 10_000;

export class StageStatus implements RendererChangeDetail {
  renderer: GlassRenderer = "pending";
  reason: RendererChangeDetail["reason"] = null;
  /** A promise has waited too long for something to load. */
  overdue = false;
  readonly #stage: Element;
  readonly #drawNow: () => void;
  readonly #isCompiling: () => boolean;
  #waiting: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  readonly ready = this.settled();

  constructor(stage: Element, drawNow: () => void, isCompiling: () => boolean) {
    this.#stage = stage;
    this.#drawNow = drawNow;
    this.#isCompiling = isCompiling;
  }

  /** Resolves the next time that the stage shows glass or is found hidden. */
  settled(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Sets a limit on how long the promises that are now waiting will wait. */
  startPatience(): void {
    if (!this.#waiting.length) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // Unlike a download, that is sure to end.
      if (this.#isCompiling()) return this.startPatience();
      this.overdue = true;
      this.#drawNow();
      this.settle();
    }, PATIENCE_MS);
  }

  settle(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.overdue = false;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  report({ reason, fix }: Glass): void {
    const detail = { renderer: reason ? "css" : "webgl2", reason } as RendererChangeDetail;
    if (fix) warnOnce(this.#stage, `CSS glass is shown (${reason}). ${fix}`);
    if (detail.renderer === this.renderer && detail.reason === this.reason) return;
    Object.assign(this, detail);
    // A listener may change anything, so it runs after the frame.
    const event = new CustomEvent("frost-rendererchange", { detail, bubbles: true, composed: true });
    queueMicrotask(() => this.#stage.dispatchEvent(event));
  }
}
