// What the pointer, the grip and the fitting ask of a mover.

import type { Bounds } from "../core/api";
import type { Point } from "../dom/rect";
import type { MoverHost } from "./host";
import type { Room } from "./space";

export const MAX_Z = 2 ** 31 - 1;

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
  readonly z: number;
  /** The `z-index` that shows `z`. */
  readonly level: number;
  readonly movable: boolean;
  move: ActiveMove | null;
  /** Sets `x` and `y`, and shows them. */
  place(offset: Point): void;
  /** Shows an offset and leaves `x` and `y` alone. Says whether the card moved. */
  show(offset: Point): boolean;
  /** Shows a `z-index`, or the page's own for 0, and leaves `z` alone. */
  showLevel(level: number): void;
  /** The card may lie elsewhere now: brings it into view, and into order with those that it meets. */
  settleSoon(): void;
  /** Focuses the grip, and says whether there is one. */
  focus(options?: FocusOptions): boolean;
}

export const connectedMovers = new Set<Movable>();
