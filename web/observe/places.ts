// Where an element stands among its ancestors in a stage: paint order, opacity, clipping and kind of transform.

import { childrenOf, parentOf } from "../dom/tree";
import type { Traits } from "./traits";

/** Sorts by `paintOrder`. */
export type PaintKey = readonly number[];

export interface Place {
  readonly element: Element;
  readonly parent: Place | undefined;
  readonly traits: Traits;
  /** `order` and index among siblings, for each ancestor and then for it. */
  readonly path: readonly number[];
  /** Of its box. */
  readonly key: PaintKey;
  /** Of its text and in-flow descendants. */
  readonly contentKey: PaintKey;
  /** Of the stacking context that its descendants belong to. */
  readonly contextKey: PaintKey;
  /** The ancestors that clip it. */
  readonly clippers: readonly Place[];
  /** The ancestors, and perhaps itself, that clip its descendants, by their `position`. */
  readonly clipping: Record<"static" | "absolute" | "fixed", readonly Place[]>;
  readonly arrangesItems: boolean;

  // The rest are its traits combined with those of its ancestors below the stage.
  readonly opacity: number;
  readonly reproduced: boolean;
  readonly inBackdropRoot: boolean;
  readonly turned: boolean;
  readonly transformed: boolean;
  readonly hidesBack: boolean;
  readonly sortedByDepth: boolean;
  /** Fixed or sticky: a scroll around the stage moves it against the stage. */
  readonly floats: boolean;
  readonly animated: boolean;
  readonly travel: number;
}

export const END_OF_PATH = -1e9;
/** Between negative `z-index` and positioned boxes. */
const IN_FLOW = -0.5;

export function paintOrder(a: PaintKey, b: PaintKey): number {
  const index = a.findIndex((part, i) => part !== b[i]);
  return index < 0 || index >= b.length ? a.length - b.length : a[index] - b[index];
}

/** The backdrop's `z-index` is the only one so low. The stage's own key has two parts. */
export const isBeneathCanvas = (key: PaintKey): boolean => key[2] < END_OF_PATH;

function stagePlace(element: Element, traits: Traits): Place {
  const key = [0, END_OF_PATH];
  return {
    ...{ element, parent: undefined, traits, path: [], key, contentKey: [...key, IN_FLOW], contextKey: key },
    ...{ clippers: [], clipping: { static: [], absolute: [], fixed: [] } },
    arrangesItems: /flex|grid/.test(traits.display),
    // The canvas is inside the stage, and so shares all that the stage's style does.
    ...{
      opacity: 1,
      reproduced: true,
      inBackdropRoot: false,
      turned: false,
      transformed: false,
      hidesBack: false,
    },
    ...{ sortedByDepth: false, floats: false, animated: false, travel: 0 },
  };
}

function childPlace(element: Element, traits: Traits, parent: Place, index: number): Place {
  const { position, zIndex, holdsFixed } = traits;
  const hasBox = traits.display !== "contents";
  const positioned = hasBox && position !== "static";
  const outOfFlow = position === "absolute" || position === "fixed";
  const isItem = parent.arrangesItems && !outOfFlow;
  const level = hasBox && (positioned || isItem) ? zIndex : null;
  const isContext = level !== null || (hasBox && traits.isStackingContext);
  const path = [...parent.path, isItem ? traits.order : 0, index];
  const key =
    isContext || positioned ? [...parent.contextKey, level ?? 0, ...path, END_OF_PATH] : parent.contentKey;

  const clippers = parent.clipping[outOfFlow ? position : "static"];
  const clipping = { ...parent.clipping };
  const place: Place = {
    ...{ element, parent, traits, path, key, clippers, clipping },
    contentKey: isContext ? [...key, IN_FLOW] : key,
    contextKey: isContext ? key : parent.contextKey,
    arrangesItems: hasBox ? /flex|grid/.test(traits.display) : parent.arrangesItems,
    opacity: parent.opacity * traits.opacity,
    reproduced: parent.reproduced && traits.reproduced,
    inBackdropRoot: parent.inBackdropRoot || traits.isBackdropRoot,
    turned: parent.turned || traits.turned || (!!parent.parent && traits.transformed && parent.sortedByDepth),
    transformed: parent.transformed || traits.transformed,
    hidesBack: parent.hidesBack || traits.hidesBack,
    sortedByDepth: parent.sortedByDepth || parent.traits.sortsByDepth,
    floats: parent.floats || position === "fixed" || position === "sticky",
    animated: parent.animated || traits.animated,
    travel: parent.travel + traits.travel,
  };
  if (!hasBox) return place;
  clipping.static = traits.clips ? [...clippers, place] : clippers;
  if (positioned || holdsFixed) clipping.absolute = clipping.static;
  if (holdsFixed) clipping.fixed = clipping.static;
  return place;
}

/** That of a pseudo-element, whose `element` is the one that generates it. */
export const generatedPlace = (parent: Place, traits: Traits, pseudo: string): Place =>
  childPlace(parent.element, traits, parent, pseudo === "::before" ? -1 : -END_OF_PATH);

/** A place stays the same object for as long as nothing about it changes. */
export class Places {
  readonly #known = new WeakMap<Element, Place>();
  readonly #indices = new WeakMap<Element, Map<Node, number>>();
  readonly #stage: Element;
  readonly #traitsOf: (element: Element) => Traits;

  constructor(stage: Element, traitsOf: (element: Element) => Traits) {
    this.#stage = stage;
    this.#traitsOf = traitsOf;
  }

  /** Removing children leaves the order of the others as it was, so only adding calls for this. */
  forgetOrder(parent: Element): void {
    this.#indices.delete(parent);
  }

  of(element: Element): Place {
    const holder = element === this.#stage ? null : parentOf(element);
    const parent = holder ? this.of(holder) : undefined;
    const traits = this.#traitsOf(element);
    const index = holder ? this.#indexOf(element, holder) : undefined;
    let place = this.#known.get(element);
    if (!place || place.parent !== parent || place.traits !== traits || place.path.at(-1) !== index) {
      place = parent ? childPlace(element, traits, parent, index ?? 0) : stagePlace(element, traits);
      this.#known.set(element, place);
    }
    return place;
  }

  #indexOf(element: Element, parent: Element): number {
    let indices = this.#indices.get(parent);
    if (!indices?.has(element)) {
      indices = new Map([...childrenOf(parent)].map((child, index) => [child, index]));
      this.#indices.set(parent, indices);
    }
    return indices.get(element) ?? 0;
  }
}
