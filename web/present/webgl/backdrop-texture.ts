// The texture of a backdrop layer, which holds little more of the picture than the glass needs.

import type { UploadTarget } from "../../backdrop/upload";
import type { PictureLayer, Renderer, Texture, WorkArea } from "../../core/api";
import {
  area,
  contains,
  fromEdges,
  grow,
  intersect,
  localRect,
  NOWHERE,
  type Rect,
  reframe,
  rounded,
  scaled,
} from "../../dom/rect";
import type { Framing } from "../../observe/framing";

/** Two frames within this time mean that more are coming. */
const MOVING_MS = 250;
/** Kept around an image that has been outgrown once, as by scrolling or resizing, in device pixels. */
const SPARE = 256;
/** An image is drawn again for a new size once that has lasted for more frames than this. */
const SETTLING_FRAMES = 3;
const ALL = fromEdges(0, 0, 1, 1);

/** From the stage's CSS pixels to the work area. The browser paints pictures on whole pixels. */
function toWorkArea(rect: Rect, { pixelRatio, rect: origin }: WorkArea): Rect {
  const { x, y, width, height } = scaled(rect, pixelRatio);
  return rounded({ x: x - origin.x, y: y - origin.y, width, height });
}

export class BackdropTexture implements UploadTarget {
  readonly texture: Texture;
  readonly maxSize: number;
  readonly colorSpace: PredefinedColorSpace;
  /** It holds an image that was drawn for another size, which will do only while the size keeps changing. */
  stretched = false;
  /** What it holds, as shares of the whole picture, and of which version of the source. */
  #part = NOWHERE;
  #version = -1;
  /** The picture's place in the work area when it was uploaded, and in the last frame. */
  #drawnFor = NOWHERE;
  #shownAt = NOWHERE;
  /** The animation frames since its size last changed. */
  readonly #settledFrames = new Set<unknown>();
  #frameTimes = [-Infinity, -Infinity];

  constructor(renderer: Renderer) {
    this.texture = renderer.createTexture();
    this.maxSize = renderer.maxSize;
    this.colorSpace = renderer.gl.unpackColorSpace;
  }

  /**
   * Uploads what is lacking. A moving picture is needed only within `sight`; with none, all that shows is needed,
   * and exactly. Gives nothing if the layer cannot be read.
   */
  update(framing: Framing, workArea: WorkArea, sight: Rect | undefined): PictureLayer | undefined {
    const { layer } = framing;
    const { version, rasterized } = layer.source;
    const rect = toWorkArea(framing.rect, workArea);
    const clip = intersect(toWorkArea(framing.clip, workArea), localRect(workArea.rect));
    const isNew = version !== this.#version;
    if (isNew) {
      [this.#version, this.#part] = [version, NOWHERE];
      this.#frameTimes = [this.#frameTimes[1], performance.now()];
    }
    const still = rasterized || performance.now() - this.#frameTimes[0] > MOVING_MS;
    const needed = still || !sight ? clip : intersect(clip, sight);

    const resizedSince = (from: Rect) =>
      rasterized && (from.width !== rect.width || from.height !== rect.height);
    if (resizedSince(this.#shownAt)) this.#settledFrames.clear();
    this.#shownAt = rect;
    const outdated =
      resizedSince(this.#drawnFor) &&
      (!sight || this.#settledFrames.add(document.timeline.currentTime).size > SETTLING_FRAMES);

    if (area(needed) && (outdated || !contains(reframe(this.#part, ALL, rect), needed))) {
      const spare = rasterized && !isNew && !outdated && clip.height + 2 * SPARE < this.maxSize;
      const taken = layer.upload(this, rect, intersect(rect, grow(needed, spare ? SPARE : 0)));
      if (!taken) return undefined;
      this.#part = reframe(taken, rect, ALL);
      this.#drawnFor = rect;
    }
    this.stretched = area(needed) > 0 && resizedSince(this.#drawnFor);
    return { kind: "picture", texture: this.texture, rect: reframe(this.#part, ALL, rect), clip, still };
  }
}
