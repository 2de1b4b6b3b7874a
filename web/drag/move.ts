import type { Bounds } from "../core/api";
import type { Point } from "../dom/rect";
import { emit } from "./emit";
import { type ActiveMove, connectedMovers, type Movable } from "./movable";
import { measure, type OffsetSpace, type Room, spaceOf, within } from "./space";
import { setZ } from "./stacking";

/** Null if the page refuses, which also returns the card to `fromZ`. */
export function startMove(mover: Movable, fromZ: number): ActiveMove | null {
  mover.move?.end();
  if (!emit(mover, "frost-movestart") || !mover.movable || !connectedMovers.has(mover)) {
    setZ(mover, fromZ);
    return null;
  }
  mover.host.states.add("moving");
  mover.move = new Move(mover, fromZ);
  return mover.move;
}

/** One move of a card by any means, from `frost-movestart` to `frost-moveend`. Escape undoes it. */
class Move extends AbortController implements ActiveMove {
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
    emit(this.#mover, "frost-move");
    this.gliding = gliding;
  }

  glide(): void {
    this.gliding = true;
    this.#mover.host.states.delete("moving");
  }

  end(): void {
    if (this.signal.aborted) return;
    this.abort();
    const mover = this.#mover;
    const { element, states } = mover.host;
    mover.move = null;
    states.delete("moving");
    for (const name of ["x", "y"] as const) {
      if (mover[name] !== Number(element.getAttribute(name))) element.setAttribute(name, `${mover[name]}`);
    }
    mover.settleSoon();
    emit(mover, "frost-moveend");
  }

  #undo(): void {
    this.#mover.place(this.#from);
    setZ(this.#mover, this.#fromZ);
    emit(this.#mover, "frost-move");
    this.end();
  }
}
