// A stage's backdrop, as a list of layers.

import { mostLayers } from "../../schema/frame.json";
import { BACKDROP_STATES, type BackdropState } from "../decide/facts";
import { childrenOf, isElement } from "../dom/tree";
import { BackdropLayer } from "./layer";
import type { SourceListener } from "./source";
import { type Drawable, naturalSize } from "./upload";

/** Adds the first media within `nodes` to `found`, up to the most that a frame takes. */
function findMedia(nodes: Iterable<Node>, found: Drawable[] = []): Drawable[] {
  for (const node of nodes) {
    if (found.length === mostLayers) break;
    if (!isElement(node)) continue;
    if (node.matches("img,video,canvas")) found.push(node as Drawable);
    else findMedia(childrenOf(node), found);
  }
  return found;
}

/** Media beyond its layers count as HTML, and cards over them get CSS glass. */
export class Backdrop {
  /** The elements with `slot="backdrop"`. */
  roots: readonly Element[] = [];
  /** A new list whenever it differs. */
  layers: readonly BackdropLayer[] = [];
  readonly #listener: SourceListener;

  constructor(listener: SourceListener) {
    this.#listener = listener;
  }

  /** That of its worst layer. */
  get state(): BackdropState {
    if (!this.layers.length) return document.readyState === "loading" ? "loading" : "missing";
    return BACKDROP_STATES[Math.max(...this.layers.map(({ state }) => BACKDROP_STATES.indexOf(state)))];
  }

  get naturalSize(): [width: number, height: number] {
    const [first] = this.layers;
    return first ? naturalSize(first.picture) : [0, 0];
  }

  setRoots(roots: readonly Element[]): void {
    this.roots = roots;
    const old = this.layers;
    const media = findMedia(roots);
    if (media.length === old.length && media.every((element, index) => element === old[index].element))
      return;
    for (const layer of old) if (!media.includes(layer.element)) layer.dispose();
    this.layers = media.map(
      (element) =>
        old.find((layer) => layer.element === element) ?? new BackdropLayer(element, this.#listener),
    );
    this.#listener.changed();
  }
}
