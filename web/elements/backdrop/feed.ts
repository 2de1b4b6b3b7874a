import type { Rect } from "../../core/types";
import type { Drawable, Target } from "../drawing/upload";
import type { Obstacle } from "../trouble";

/** One kind of backdrop element, as a source of pixels. */
export interface Feed {
  /** What the element shows, if anything. */
  readonly source: Drawable | undefined;
  /** Its pixels are drawn to fit the window, so they are needed again when that changes. */
  readonly fitted: boolean;
  /** It has pixels that the texture lacks. */
  fresh: boolean;
  /** Some of it is transparent. */
  readonly seeThrough?: boolean;
  /** What stops it from being read now. */
  check(): Obstacle;
  /** Starts or stops listening for new frames. */
  follow?(wanted: boolean, onScreen: boolean): void;
  /** `rect` is where the whole picture lies in the window and `shown` is the part in view. */
  send(target: Target, rect: Rect, shown: Rect): void;
  /** For `invalidate()`. */
  capture?(target: Target | undefined): void;
}
