// What the pointer, the grip and the fitting ask of a mover.

import type { Bounds } from "../core/api";
import type { Point } from "../dom/rect";
import type { MoverHost } from "./host";
import type { Room } from "./space";

export interface ActiveMove {
  /** Aborts when the move ends. */
  readonly signal: AbortSignal;
  /** The card coasts, and a write by the page ends the move. */
  readonly gliding: boolean;
  /** Where the card may go now. */
  measure(): Room | null;
  to(target: Point, bounds: Bounds): void;
  /** The card has been let go, and coasts. */
  glide(): void;
  end(): void;
}

export interface Movable extends Point {
  readonly host: MoverHost;
  /** The offset on screen. It differs from `x` and `y` while a small stage holds the card in view. */
  readonly offset: Point;
  readonly move: ActiveMove | null;
  /** Sets `x` and `y`, and shows them. */
  place(offset: Point): void;
  /** Shows an offset and leaves `x` and `y` alone. Says whether the card moved. */
  show(offset: Point): boolean;
  setZ(z: number): void;
  /** Puts the card above the others in its stage, and returns its `z` from before. */
  raise(): number;
  /** Focuses the grip, and says whether there is one. */
  focus(options?: FocusOptions): boolean;
  /** Null if the page refuses, which also returns the card to `fromZ`. */
  startMove(fromZ: number): ActiveMove | null;
  finishMove(): void;
  emit(type: `frost-move${"start" | "" | "end"}`): boolean;
}
