// The calls of `measureContrast()` that wait for the next draw.

import type { Renderer } from "../../core/api";
import type { Choice } from "../../decide/choose-for-cards";
import { veilCss } from "./veil";

type Answer = (ratio: Promise<number | undefined> | undefined) => void;

export class ContrastRequests {
  readonly #answers = new Map<Element, Answer[]>();

  has(card: Element): boolean {
    return this.#answers.has(card);
  }

  /** Resolves to the card's lowest ratio, or to nothing if the canvas does not hold what shows behind its text. */
  add(card: Element): Promise<number | undefined> {
    return new Promise((answer) => this.#answers.set(card, [...(this.#answers.get(card) ?? []), answer]));
  }

  /** Call straight after a draw of these cards, or with none when there will be no draw. */
  answer(drawn: readonly Choice[] = [], renderer?: Renderer): void {
    for (const [card, answers] of this.#answers) {
      const index = drawn.findIndex(
        ({ surveyed, glass }) => surveyed.card.element === card && !glass.reason && !veilCss(surveyed),
      );
      const ratio = index < 0 ? undefined : renderer?.readContrast(index).catch(() => undefined);
      for (const answer of answers) answer(ratio);
    }
    this.#answers.clear();
  }
}
