// Reads a stage at the start of a frame: its own box, and then its cards.

import { keepInView } from "../../drag/fit";
import { readSpace, type Space } from "./geometry";
import type { Layout } from "./layout";

export class Survey {
  space?: Space;
  /** The stage may have moved against the screen. */
  adrift = true;
  /** The cards' boxes are being kept up, and not their looks alone. */
  placed = false;

  readonly #stage: Element;
  readonly #layer: HTMLElement;
  readonly #layout: Layout;

  /** `layer` fills the stage's padding box. */
  constructor(stage: Element, layer: HTMLElement, layout: Layout) {
    this.#stage = stage;
    this.#layer = layer;
    this.#layout = layout;
  }

  /** Reads what may have changed. Gives the stage's space if anything in it may have moved. */
  read(placed: boolean): Space | undefined {
    const layout = this.#layout;
    if (placed && !this.placed) layout.restyle(this.#stage);
    if (!placed) layout.unwatchAll();
    this.placed = placed;
    layout.rest();
    if (!layout.dirty && !this.adrift) return undefined;
    this.adrift = false;

    const old = this.space;
    const space = readSpace(this.#stage, this.#layer, layout.restless ? undefined : old?.turned);
    this.space = space;
    if (!old || Math.abs(space.width - old.width) + Math.abs(space.height - old.height) > 0.1) {
      layout.shifted = true;
      layout.unwatchAll();
    }
    const shifted = layout.read(placed ? space : undefined);
    keepInView([...(shifted ? layout.panes : layout.changed)].map((pane) => pane.mover));
    return shifted ? space : undefined;
  }
}
