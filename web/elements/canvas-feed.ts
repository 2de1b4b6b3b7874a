// A WebGL canvas reads as blank once it has been shown, so its frames come through a captured stream.

import { create, scratchContext, thumbnail } from "./dom";
import type { Feed } from "./feed";
import { type Obstacle, unreadable } from "./trouble";
import { type Drawable, type Target, upload } from "./upload";
import { onEachFrame } from "./video-feed";

/** After this many readable captures in quick succession the page is in a loop, and the check's stall is spared. */
const STREAK = 3;
const STREAK_GAP_MS = 100;

/** A cleared buffer is transparent or opaque black. */
const isBlank = (source: Drawable) => thumbnail(source).every((level, index) => !level || index % 4 === 3);

/** Only for a canvas that has a context: asking a new one would choose its kind. */
function keepsPixels(canvas: HTMLCanvasElement): boolean {
  try {
    const gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
    return gl ? !!gl.getContextAttributes()?.preserveDrawingBuffer : !!canvas.getContext("2d");
  } catch {
    // It was handed to an OffscreenCanvas, whose last frame it keeps.
    return true;
  }
}

export class CanvasFeed implements Feed {
  readonly source: HTMLCanvasElement;
  readonly fitted = false;
  fresh = true;
  readonly #painted: () => void;
  /** What holds the newest pixels, unless only the texture does. */
  #holder?: Drawable;
  #keeps?: boolean;
  #blank = false;
  #streak = 0;
  #capturedAt = 0;
  #stop?: () => void;

  constructor(canvas: HTMLCanvasElement, painted: () => void) {
    this.source = canvas;
    this.#painted = painted;
  }

  check(): Obstacle {
    const { width, height } = this.source;
    if (!width || !height) return unreadable();
    if (this.fresh && !this.#holder && !this.#blank) this.capture(undefined);
    return this.#blank ? unreadable() : undefined;
  }

  capture(target: Target | undefined): void {
    const canvas = this.source;
    if (!canvas.width || !canvas.height) return;
    const now = performance.now();
    this.#streak = now - this.#capturedAt < STREAK_GAP_MS ? this.#streak + 1 : 0;
    this.#capturedAt = now;
    if (!this.#keeps && this.#streak < STREAK && isBlank(canvas)) {
      this.#streak = 0;
      // A stream brings any frame that was really drawn.
      this.#blank ||= !this.#stop || (this.fresh && !this.#holder);
      return;
    }
    this.#keeps ??= keepsPixels(canvas);
    this.#blank = false;
    this.#holder = undefined;
    this.fresh = !target;
    if (target) {
      upload(canvas, target);
    } else {
      const copy = scratchContext(canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      this.#holder = copy.canvas;
    }
  }

  follow(active: boolean): void {
    if (active === !!this.#stop) return;
    this.#stop?.();
    this.#stop = undefined;
    if (!active) return;
    const stream = this.source.captureStream();
    const video = Object.assign(create("video"), { muted: true, playsInline: true, srcObject: stream });
    let first = true;
    const stopFrames = onEachFrame(video, () => {
      this.#keeps ??= first && isBlank(video) ? undefined : keepsPixels(this.source);
      // A stream may open with the cleared buffer.
      const cleared = first && !this.#keeps && isBlank(video);
      first = false;
      if (cleared) return;
      this.#holder = this.#keeps ? this.source : video;
      this.#blank = false;
      this.fresh = true;
      this.#painted();
    });
    video.play().catch(() => {});
    this.#stop = () => {
      stopFrames();
      for (const track of stream.getTracks()) track.stop();
      if (this.#holder === video) this.#holder = undefined;
      (video as HTMLVideoElement).srcObject = null;
    };
  }

  send(target: Target): void {
    if (this.#holder) upload(this.#holder, target);
  }
}
