import type { Rect } from "../../core/types";
import type { Drawable, Target } from "../drawing/upload";
import type { Obstacle } from "../trouble";

/** One kind of backdrop element, as a source of pixels. */
export interface Feed {
  /** What the element shows, if anything. */
  readonly source: Drawable | undefined;
  /** Its pixels are drawn at the window's resolution, so they are needed again when its size changes. */
  readonly fitted: boolean;
  /** It has pixels that the texture lacks. */
  fresh: boolean;
  /** Some of it is transparent. */
  readonly seeThrough?: boolean;
  /** What stops it from being read now. */
  check(): Obstacle;
  /** Starts or stops listening for new frames. */
  follow?(wanted: boolean, onScreen: boolean): void;
  /**
   * Uploads at least the part `needed` of a picture that lies at `rect`. Gives the part that it took, or nothing
   * for all. All three are in the window.
   */
  send(target: Target, rect: Rect, needed: Rect): Rect | undefined;
  /** Takes pixels that may be gone later. With no target it keeps a copy. */
  capture?(target: Target | undefined, justPainted?: boolean): void;
}
