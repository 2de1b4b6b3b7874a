// A stage's cards: reading their styles, and showing each the glass that was chosen for it.

import type { Choice } from "../decide/choose-for-cards";
import { type Glass, OUT_OF_SIGHT } from "../decide/glass";
import { keepInView } from "../drag/fit";
import type { Changes } from "../observe/changes";
import type { CardController } from "./card-controller";
import type { Extras } from "./extras";

/** Up to this many cards are read again with their ancestors. More are left to their style observers. */
const FEW_CARDS = 16;

export class StageCards {
  readonly all = new Map<Element, CardController>();
  /** Those whose style has been read since they were last shown. */
  readonly #unshown = new Set<CardController>();
  #shown = new Map<Element, Choice>();
  #choices: readonly Choice[] = [];
  /** What the cards with no choice of their own show. */
  #default?: Glass;

  get few(): boolean {
    return this.all.size <= FEW_CARDS;
  }

  add(card: CardController): void {
    this.all.set(card.element, card);
  }

  remove(card: CardController): void {
    this.all.delete(card.element);
    this.#unshown.delete(card);
    this.#shown.delete(card.element);
  }

  readStyles({ restyled, edited, membership }: Changes): void {
    const elements =
      this.few && restyled.size ? this.all.keys() : new Set([...restyled, ...edited, ...membership]);
    for (const element of elements) {
      const card = this.all.get(element);
      card?.readStyle();
      if (card) this.#unshown.add(card);
    }
  }

  /** Holds cards that have an offset within the stage, if anything may have moved. */
  keepInView({ restyled, edited, membership, flags }: Changes): void {
    if (!restyled.size && !edited.size && !membership.size && !flags.has("layout")) return;
    const movers = [];
    for (const { mover } of this.all.values()) if (mover.x || mover.y) movers.push(mover);
    keepInView(movers);
  }

  /** `stage` is the stage's own glass. `choices` are for the cards that WebGL could draw. */
  show(stage: Glass, choices: readonly Choice[], extrasOf: (choice: Choice) => Extras | undefined): void {
    const fallback = stage.reason ? stage : OUT_OF_SIGHT;
    if (fallback !== this.#default) for (const card of this.all.values()) this.#unshown.add(card);
    this.#default = fallback;
    if (choices !== this.#choices) this.#noteChoices(choices);

    for (const card of this.#unshown) {
      const choice = this.#shown.get(card.element);
      card.show(choice?.glass ?? fallback, choice && extrasOf(choice));
    }
    this.#unshown.clear();
  }

  #noteChoices(choices: readonly Choice[]): void {
    this.#choices = choices;
    const outdate = (element: Element) => {
      const card = this.all.get(element);
      if (card) this.#unshown.add(card);
    };
    for (const choice of choices) {
      const { element } = choice.surveyed.card;
      const old = this.#shown.get(element);
      if (old?.glass === choice.glass && old.surveyed === choice.surveyed) continue;
      this.#shown.set(element, choice);
      outdate(element);
    }
    if (this.#shown.size === choices.length) return;
    const current = new Map(choices.map((choice) => [choice.surveyed.card.element as Element, choice]));
    for (const element of this.#shown.keys()) if (!current.has(element)) outdate(element);
    this.#shown = current;
  }
}
