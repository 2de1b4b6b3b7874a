import type { Bounds } from "../core/api";
import type { Point } from "../dom/rect";
import type { ActiveMove, Movable } from "./movable";
import { measure, type OffsetSpace, type Room, spaceOf, within } from "./space";

/** One move of a card by any means, from `frost-movestart` to `frost-moveend`. Escape undoes it. */
export class Move extends AbortController implements ActiveMove {
  gliding = false;
  readonly #mover: Movable;
  readonly #space: OffsetSpace;
  readonly #from: Point;
  readonly #fromZ: number;

  /** `fromZ` is the card's order before it was grabbed. */
  constructor(mover: Movable, fromZ: number) {
    super();
    this.#mover = mover;
    this.#space = spaceOf(mover.host.element, mover.host.stage());
    this.#from = { x: mover.x, y: mover.y };
    this.#fromZ = fromZ;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || this.gliding) return;
      // Other cards in mid-drag hear it too, but a dialog around them does not close.
      event.preventDefault();
      event.stopPropagation();
      this.#undo();
    };
    addEventListener("keydown", onKey, { capture: true, signal: this.signal });
  }

  /** A card that is laid out beyond its stage does not jump, but goes no further out. */
  measure(): Room | null {
    const { host, offset } = this.#mover;
    const room = measure(host.element, offset, this.#space);
    if (!room) return null;
    const { minX, minY, maxX, maxY } = room.bounds;
    const bounds = {
      minX: Math.min(minX, offset.x),
      minY: Math.min(minY, offset.y),
      maxX: Math.max(maxX, offset.x),
      maxY: Math.max(maxY, offset.y),
    };
    return { ...room, bounds };
  }

  to(target: Point, bounds: Bounds): void {
    const offset = within(target, bounds);
    if (offset.x === this.#mover.offset.x && offset.y === this.#mover.offset.y) return;
    this.#mover.place(offset);
    // A listener may write `x` or `y`, to snap to a grid, without ending a glide.
    const { gliding } = this;
    this.gliding = false;
    this.#mover.emit("frost-move");
    this.gliding = gliding;
  }

  glide(): void {
    this.gliding = true;
    this.#mover.host.states.delete("moving");
  }

  end(): void {
    if (this.signal.aborted) return;
    this.abort();
    this.#mover.finishMove();
  }

  #undo(): void {
    this.#mover.place(this.#from);
    this.#mover.setZ(this.#fromZ);
    this.#mover.emit("frost-move");
    this.end();
  }
}
