// The texture of a backdrop, which holds little more of the picture than the glass needs.

import type { Rect, Renderer, Texture } from "../../core/types";
import { area, contains, fromEdges, grow, intersect, NOWHERE, reframe } from "../../dom/rect";
import type { Target } from "../drawing/upload";
import type { Feed } from "./feed";

/** Two frames within this time mean that more are coming. */
const MOVING_MS = 250;
/** Kept around an image that has been outgrown once, as by scrolling or resizing, in device pixels. */
const SPARE = 256;
/** A size that lasts for more frames than this has its image drawn again. */
const CALM_FRAMES = 3;
const ALL = fromEdges(0, 0, 1, 1);

export class BackdropTexture implements Target {
  readonly renderer: Renderer;
  readonly texture: Texture;
  readonly maxSize: number;
  /** It holds an image that was drawn for another size, which will do only while the size keeps changing. */
  stretched = false;
  /** What it holds, as shares of the whole picture. */
  #part = NOWHERE;
  /** The picture's size in the window when it was uploaded, and in the last frame. */
  #drawnFor = NOWHERE;
  #shownAt = NOWHERE;
  /** The animation frames since that size last changed. */
  readonly #calmFrames = new Set<unknown>();
  #frameTimes = [-Infinity, -Infinity];

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    this.texture = renderer.createTexture();
    this.maxSize = renderer.maxSize;
  }

  /** A feed has put a whole new frame in the texture by itself. */
  filled(): void {
    this.#newFrame(ALL);
  }

  /**
   * Uploads what is lacking of a picture that lies at `rect` and shows in `clip`. A moving one is needed only within
   * `sight`; with none, all that shows is needed, and exactly. Gives where the texture then lies.
   */
  update(feed: Feed, rect: Rect, clip: Rect, sight: Rect | undefined): { rect: Rect; still: boolean } {
    if (feed.fresh) this.#newFrame(NOWHERE);
    const still = feed.fitted || performance.now() - this.#frameTimes[0] > MOVING_MS;
    const needed = still || !sight ? clip : intersect(clip, sight);
    const resized = (from: Rect) => feed.fitted && (from.width !== rect.width || from.height !== rect.height);
    const { currentTime } = document.timeline;
    if (resized(this.#shownAt)) this.#calmFrames.clear();
    this.#shownAt = rect;
    const outdated =
      resized(this.#drawnFor) && (!sight || this.#calmFrames.add(currentTime).size > CALM_FRAMES);

    if (area(needed) && (outdated || !contains(reframe(this.#part, ALL, rect), needed))) {
      const spare = feed.fitted && !feed.fresh && !outdated && clip.height + 2 * SPARE < this.maxSize;
      const taken = feed.send(this, rect, intersect(rect, grow(needed, spare ? SPARE : 0)));
      this.#part = taken ? reframe(taken, rect, ALL) : ALL;
      this.#drawnFor = rect;
      feed.fresh = false;
    }
    this.stretched = area(needed) > 0 && resized(this.#drawnFor);
    return { rect: reframe(this.#part, ALL, rect), still };
  }

  #newFrame(part: Rect): void {
    this.#part = part;
    this.#frameTimes = [this.#frameTimes[1], performance.now()];
  }
}
