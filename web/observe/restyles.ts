// Keeps what has been read of computed styles for as long as they cannot have changed.

import { isCard, parentOf } from "../dom/tree";

export class Restyles {
  /** Whether a card is restyled along with its ancestors. If not, its style observer must report a change. */
  #reachCards = true;
  #clock = 1;
  readonly #markedAt = new WeakMap<Element, number>();
  readonly #shiftedAt = new WeakMap<Element, number>();
  #versions = new Map<Element, number>();
  readonly #stage: Element;

  constructor(stage: Element) {
    this.#stage = stage;
  }

  /** The styles of `elements` and all inside them may have changed, and those of the `shifted` alone. */
  mark(elements: Iterable<Element>, shifted: Iterable<Element>, reachCards: boolean): void {
    this.#reachCards = reachCards;
    this.#clock++;
    for (const element of elements) this.#markedAt.set(element, this.#clock);
    for (const element of shifted) this.#shiftedAt.set(element, this.#clock);
    this.#versions = new Map();
  }

  /** Gives a function that reads an element's style once, and again only after a restyle. */
  cached<Value>(read: (element: Element, old: Value | undefined) => Value): (element: Element) => Value {
    const known = new WeakMap<Element, { value: Value; readAt: number }>();
    return (element) => {
      let entry = known.get(element);
      if (!entry || entry.readAt < Math.max(this.#restyledAt(element), this.#shiftedAt.get(element) ?? 0)) {
        entry = { value: read(element, entry?.value), readAt: this.#clock };
        known.set(element, entry);
      }
      return entry.value;
    };
  }

  #restyledAt(element: Element): number {
    let version = this.#versions.get(element);
    if (version === undefined) {
      const inherits = element !== this.#stage && (this.#reachCards || !isCard(element));
      const parent = inherits ? parentOf(element) : null;
      version = Math.max(this.#markedAt.get(element) ?? 0, parent ? this.#restyledAt(parent) : 0);
      this.#versions.set(element, version);
    }
    return version;
  }
}
