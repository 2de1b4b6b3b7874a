// Measures drawn glass, for `ink="auto"`, for ink that is readable on both sides, and for `measureContrast()`.

import type { Renderer, Tone } from "../../core/api";

/** A new tone must last this long, so that a flashing backdrop does not make the text flash. */
const DWELL_MS = 300;

type Answer = (ratio: number | undefined) => void;

export interface MeterListener {
  /** What `toneOf` or `isAsked` says of a card has changed. */
  changed(card: Element): void;
  /** A measurement has arrived. `missedDraw` says that another draw went unmeasured meanwhile. */
  finished(missedDraw: boolean): void;
}

export class Meter {
  /** The first measurement is on its way. */
  warmingUp?: boolean;
  readonly #tones = new WeakMap<Element, Tone>();
  readonly #dwells = new WeakMap<Element, ReturnType<typeof setTimeout>>();
  readonly #asked = new Map<Element, Answer[]>();
  readonly #listener: MeterListener;
  #busy = false;
  #missedDraw = false;

  constructor(listener: MeterListener) {
    this.#listener = listener;
  }

  toneOf(card: Element): Tone {
    return this.#tones.get(card) ?? 0;
  }

  isAsked(card: Element): boolean {
    return this.#asked.has(card);
  }

  /** Resolves to the card's lowest ratio, or to nothing if it is not drawn. */
  ask(card: Element): Promise<number | undefined> {
    return new Promise((answer) => {
      this.#asked.set(card, [...(this.#asked.get(card) ?? []), answer]);
      this.#listener.changed(card);
    });
  }

  /** Answers for the cards that were asked about and are not drawn. */
  dismissAllBut(drawn: readonly Element[]): void {
    for (const [card, answers] of this.#asked) {
      if (drawn.includes(card)) continue;
      this.#asked.delete(card);
      for (const answer of answers) answer(undefined);
    }
  }

  /** Call straight after a draw of `drawn` that measured some card. */
  async measure(renderer: Renderer, drawn: readonly Element[]): Promise<void> {
    this.#missedDraw = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    this.warmingUp ??= true;
    const asked = new Map(this.#asked);
    this.#asked.clear();
    for (const { index, tone, ratio } of await renderer.measure().catch(() => [])) {
      for (const answer of asked.get(drawn[index]) ?? []) answer(ratio);
      this.#propose(drawn[index], tone);
    }
    for (const [card, answers] of asked) {
      for (const answer of answers) answer(undefined);
      this.#listener.changed(card);
    }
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
