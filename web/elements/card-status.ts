// What a card tells its page: `renderer`, `reason`, `:state(css)` and the event.

import type { CardFallbackReason, Glass, GlassRenderer } from "../decide/glass";
import type { States } from "../dom/support";

export class CardStatus {
  renderer: GlassRenderer = "pending";
  reason: CardFallbackReason | null = null;
  readonly #card: Element;
  readonly #states: States;
  /** The reason in the last event. */
  #announced?: CardFallbackReason | null;

  constructor(card: Element, states: States) {
    this.#card = card;
    this.#states = states;
  }

  /** With no glass, none has been chosen yet. */
  report(glass: Glass | undefined): void {
    const pending = !glass || (glass.reason === "loading" && this.renderer === "pending");
    // A card that is out of sight has its WebGL glass by the time it is seen.
    const reason = pending || glass.reason === "out-of-sight" ? null : glass.reason;
    const renderer = pending ? "pending" : reason ? "css" : "webgl2";
    if (renderer === this.renderer && reason === this.reason) return;
    Object.assign(this, { renderer, reason });
    if (reason) this.#states.add("css");
    else this.#states.delete("css");
    // A listener may change anything, so it runs after the frame.
    queueMicrotask(() => this.#announce());
  }

  #announce(): void {
    const { renderer, reason } = this;
    if (renderer === "pending" || reason === this.#announced) return;
    this.#announced = reason;
    this.#card.dispatchEvent(new CustomEvent("frost-rendererchange", { detail: { renderer, reason } }));
  }
}
