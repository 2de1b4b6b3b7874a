// Keeps what has been painted and loaded for each node of a backdrop, for as long as the node needs it.

import { LinkedImage } from "../../backdrop/linked-image";
import type { Studio } from "./art";

class NodeStudio implements Studio {
  readonly #changed: () => void;
  #description?: string;
  #result: unknown;
  #images = new Map<string, LinkedImage>();
  #earlierImages = this.#images;
  /** By name: the image that was last offered, and the one that stands in for it. */
  #standIns = new Map<string, (LinkedImage | undefined)[]>();
  #earlierStandIns = this.#standIns;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  keep<Result>(description: unknown, make: () => Result): Result {
    const text = JSON.stringify(description);
    if (text !== this.#description) {
      [this.#description, this.#earlierImages, this.#images] = [text, this.#images, new Map()];
      [this.#earlierStandIns, this.#standIns] = [this.#standIns, new Map()];
      this.#result = make();
      this.#earlierStandIns.clear();
      this.#earlierImages.clear();
    }
    return this.#result as Result;
  }

  image(address: string, ours: boolean): LinkedImage {
    const image = this.#earlierImages.get(address) ?? new LinkedImage(address, ours, this.#changed);
    this.#images.set(address, image);
    return image;
  }

  standIn(name: string, image: LinkedImage): LinkedImage | undefined {
    const standIn = this.#earlierStandIns.get(name)?.find((earlier) => earlier?.state === "ready");
    this.#standIns.set(name, [image, standIn]);
    return standIn;
  }
}

export class Studios {
  readonly #ofNodes = new WeakMap<Node, Record<string, Studio>>();
  readonly #changed: () => void;

  /** `changed` is called when an image has loaded or failed. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** `part` tells a node's box, content and pseudo-elements apart. */
  of(node: Node, part: string): Studio {
    const studios = this.#ofNodes.get(node) ?? {};
    this.#ofNodes.set(node, studios);
    studios[part] ??= new NodeStudio(this.#changed);
    return studios[part];
  }
}
