// All that a visitor can set on the first screen, as one value.

import type { FrostCard, FrostStage } from "frostpane";
import { find, findAll } from "../find";
import { Arrangement, type Places } from "../shared/arrangement";
import type { Backdrop } from "./backdrop";
import { readLook, watchLook, writeLook } from "./look";
import { CARDS, type Shared } from "./share-link";

export class Work {
  readonly #stage: FrostStage;
  readonly #backdrop: Backdrop;
  readonly #arrangement: Arrangement;
  /** As they were arranged. A smaller window may show them elsewhere. */
  #layout: Places = {};

  constructor(stage: FrostStage, backdrop: Backdrop) {
    this.#stage = stage;
    this.#backdrop = backdrop;
    const cards = CARDS.map((id) => find<FrostCard>(`#${id}`));
    this.#arrangement = new Arrangement(stage, cards, findAll(".bar"));
    this.#arrangement.onResize(() => this.#arrangement.show(this.#layout));
    this.#arrangement.onChange((id, placeIn) => {
      this.#layout = { ...this.#layout, [id]: placeIn(this.#layout) };
    });
  }

  read(): Shared {
    return { backdrop: this.#backdrop.lastBuiltIn, look: readLook(this.#stage), layout: this.#layout };
  }

  /** Says whether the cards had room as they were arranged. With no backdrop, the present one stays. */
  write({ backdrop, look, layout }: Omit<Shared, "backdrop"> & Partial<Shared>): boolean {
    this.#layout = layout;
    writeLook(this.#stage, look);
    if (backdrop) this.#backdrop.show(backdrop);
    this.#stage.dispatchEvent(new Event("layout-change"));
    return this.#arrangement.show(layout);
  }

  /** Calls the listener now, and after anything that may have changed the value. */
  watch(listener: () => void): void {
    for (const type of ["frost-moveend", "frost-raise", "layout-change", "backdrop-change"])
      this.#stage.addEventListener(type, listener);
    watchLook(this.#stage, listener);
  }
}
