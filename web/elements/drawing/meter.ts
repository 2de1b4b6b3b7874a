// Measures drawn glass, for `ink="auto"`, for ink that is readable on both sides, and for `measureContrast()`.

import type { Measurement, Renderer } from "../../core/types";
import { grey, levelOf, luminance, over, ratio, worstRatio } from "../../dom/color";
import type { Pane } from "../glass/pane";

/** Luminances on either side of 0.18, where light and dark ink read equally well. Between them nothing changes. */
const TURNS_LIGHT = 0.25;
const TURNS_DARK = 0.14;
/** A new verdict must last this long, so that a flashing backdrop does not make the text flash. */
const DWELL_MS = 300;

type Answer = (ratio: number | undefined) => void;

export class Meter {
  /** The first measurement is on its way. */
  warmingUp?: boolean;
  readonly #asked = new Map<Pane, Answer[]>();
  readonly #doubts = new WeakMap<Pane, ReturnType<typeof setTimeout>>();
  readonly #turned: (pane: Pane) => void;
  #busy = false;
  #missedDraw = false;

  constructor(turned: (pane: Pane) => void) {
    this.#turned = turned;
  }

  wants(pane: Pane): boolean {
    const { ink, contrast } = pane.look;
    const light = luminance(ink);
    const eitherSide = contrast > 1 && Math.min(ratio(light, 0), ratio(light, 1)) >= contrast;
    return pane.autoInk || eitherSide || this.#asked.has(pane);
  }

  ask(pane: Pane): Promise<number | undefined> {
    return new Promise((answer) => this.#asked.set(pane, [...(this.#asked.get(pane) ?? []), answer]));
  }

  /** Answers for the panes that were asked about and are not drawn. */
  dismiss(drawn: Pane[]): void {
    for (const pane of this.#asked.keys()) if (!drawn.includes(pane)) this.#answer(pane, undefined);
  }

  /**
   * Call straight after a draw of `drawn` in which some card was marked as measured. `finished` is told whether
   * another draw went unmeasured meanwhile.
   */
  async measure(renderer: Renderer, drawn: Pane[], finished: (missedDraw: boolean) => void): Promise<void> {
    this.#missedDraw = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    this.warmingUp ??= true;
    const asked = new Map(this.#asked);
    this.#asked.clear();
    const results = await renderer.measure().catch(() => []);
    for (const result of results) {
      const pane = drawn[result.index];
      const lowest = worstRatio(pane.look.ink, grey(levelOf(result.darkest)), grey(levelOf(result.lightest)));
      for (const answer of asked.get(pane) ?? []) answer(lowest);
      this.#weigh(pane, result);
    }
    for (const answer of [...asked.values()].flat()) answer(undefined);
    this.#busy = this.warmingUp = false;
    finished(this.#missedDraw);
  }

  #answer(pane: Pane, value: number | undefined): void {
    for (const answer of this.#asked.get(pane) ?? []) answer(value);
    this.#asked.delete(pane);
  }

  #weigh(pane: Pane, { behind }: Measurement): void {
    const seen = luminance(over(pane.background, over(pane.look.tint, grey(levelOf(behind)))));
    const threshold = pane.behind > 0 ? TURNS_DARK : pane.behind < 0 ? TURNS_LIGHT : 0.19;
    const verdict = seen > threshold ? 1 : -1;
    const turn = () => {
      this.#doubts.delete(pane);
      pane.behind = verdict;
      pane.adopt();
      this.#turned(pane);
    };
    if (verdict === pane.behind) {
      clearTimeout(this.#doubts.get(pane));
      this.#doubts.delete(pane);
    } else if (!pane.behind) {
      turn();
    } else if (!this.#doubts.has(pane)) {
      this.#doubts.set(pane, setTimeout(turn, DWELL_MS));
    }
  }
}
