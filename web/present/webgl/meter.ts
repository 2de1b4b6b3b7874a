// Measures drawn glass, for `ink="auto"` and for ink that is readable on both sides.

import type { Renderer, Tone } from "../../core/api";

/** A new tone must last this long, so that a flashing backdrop does not make the text flash. */
const DWELL_MS = 300;

export interface MeterListener {
  /** What `toneOf` says of a card has changed. */
  changed(card: Element): void;
  /** A measurement has arrived. `missedDraw` says that another draw went unmeasured meanwhile. */
  finished(missedDraw: boolean): void;
}

export class Meter {
  /** The first measurement is on its way. */
  warmingUp?: boolean;
  readonly #tones = new WeakMap<Element, Tone>();
  readonly #dwells = new WeakMap<Element, ReturnType<typeof setTimeout>>();
  readonly #listener: MeterListener;
  #busy = false;
  #missedDraw = false;

  constructor(listener: MeterListener) {
    this.#listener = listener;
  }

  toneOf(card: Element): Tone {
    return this.#tones.get(card) ?? 0;
  }

  /** Call straight after a draw of `drawn` that measured some card. */
  async measure(renderer: Renderer, drawn: readonly Element[]): Promise<void> {
    this.#missedDraw = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    this.warmingUp ??= true;
    for (const { index, tone } of await renderer.measure().catch(() => [])) this.#propose(drawn[index], tone);
    this.#busy = this.warmingUp = false;
    this.#listener.finished(this.#missedDraw);
  }

  #propose(card: Element, tone: Tone): void {
    const current = this.toneOf(card);
    const turn = () => {
      this.#dwells.delete(card);
      this.#tones.set(card, tone);
      this.#listener.changed(card);
    };
    if (tone === current) {
      clearTimeout(this.#dwells.get(card));
      this.#dwells.delete(card);
    } else if (!current) {
      turn();
    } else if (!this.#dwells.has(card)) {
      this.#dwells.set(card, setTimeout(turn, DWELL_MS));
    }
  }
}
