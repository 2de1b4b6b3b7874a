// A WebGL canvas reads as blank once it has been shown, so its frames come through a captured stream.

import { create, hasHoles, scratchContext, thumbnail } from "./dom";
import type { Feed } from "./feed";
import { type Obstacle, unreadable, WAITING } from "./trouble";
import { type Drawable, type Target, upload } from "./upload";
import { onEachFrame } from "./video-feed";

/** After this many readable captures in quick succession the page is in a loop, and the check's stall is spared. */
const STREAK = 3;
const STREAK_GAP_MS = 100;
const FIRST_FRAME_MS = 200;

/** Only for a canvas that has a context: asking a new one would choose its kind. */
function keepsPixels(canvas: HTMLCanvasElement): boolean {
  try {
    const gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
    return gl ? !!gl.getContextAttributes()?.preserveDrawingBuffer : !canvas.getContext("webgpu");
  } catch {
    // It was handed to an OffscreenCanvas, whose last frame it keeps.
    return true;
  }
}

export class CanvasFeed implements Feed {
  readonly source: HTMLCanvasElement;
  readonly fitted = false;
  fresh = true;
  seeThrough = false;
  readonly #changed: () => void;
  readonly #painted: () => void;
  /** What holds the newest pixels, unless only the texture does. */
  #holder?: Drawable;
  #keeps?: boolean;
  /** The newest pixels are not to be had. */
  #blank = false;
  /** The stream has been given up until the page has loaded. */
  #deferred = false;
  #streak = 0;
  #capturedAt = 0;
  #video?: HTMLVideoElement;
  #stopFrames?: () => void;

  /** `changed` has the stage call `follow` again, and `painted` has it draw. */
  constructor(canvas: HTMLCanvasElement, changed: () => void, painted: () => void) {
    this.#changed = changed;
    this.source = canvas;
    this.#painted = painted;
  }

  check(): Obstacle {
    if (this.#deferred) return WAITING;
    if (this.fresh && !this.#holder && !this.#blank) this.capture(undefined);
    return this.#blank || !this.source.width || !this.source.height ? unreadable() : undefined;
  }

  capture(target: Target | undefined): void {
    const canvas = this.source;
    const now = performance.now();
    this.#streak = now - this.#capturedAt < STREAK_GAP_MS ? this.#streak + 1 : 0;
    this.#capturedAt = now;
    const trusted = this.#keeps || this.#streak >= STREAK;
    if (!canvas.width || !canvas.height || (!trusted && this.#isBlank(canvas))) {
      this.#streak = 0;
      // A stream brings any frame that was really drawn.
      this.#blank ||= !this.#video || (this.fresh && !this.#holder);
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

  follow(wanted: boolean, onScreen: boolean): void {
    // Off screen, only the stream can keep a frame that the canvas forgets.
    const streams = wanted && !this.#deferred && (onScreen || !this.#keeps);
    if (!streams || !onScreen) {
      this.#stopFrames?.();
      this.#stopFrames = undefined;
    }
    if (!streams && this.#video) {
      for (const track of (this.#video.srcObject as MediaStream).getTracks()) track.stop();
      if (this.#holder === this.#video) this.#holder = undefined;
      this.#video.srcObject = null;
      this.#video = undefined;
    }
    if (!streams) return;
    if (!this.#video) {
      const srcObject = this.source.captureStream();
      this.#video = Object.assign(create("video"), { muted: true, playsInline: true, srcObject });
      this.#video.play().catch(() => {});
      if (document.readyState !== "complete") setTimeout(() => this.#letPageLoad(), FIRST_FRAME_MS);
      // It may have been painted while nothing listened.
      this.#holder = undefined;
      this.fresh = true;
      this.check();
    }
    const video = this.#video;
    if (!onScreen || this.#stopFrames) return;
    let first = true;
    const take = () => {
      this.#keeps ??= keepsPixels(this.source);
      this.#holder = this.#keeps ? this.source : video;
      // A stream may open with the cleared buffer.
      this.#blank = first && this.#isBlank(this.#holder) && !this.#keeps;
      first = false;
      this.fresh = true;
      this.#painted();
    };
    this.#stopFrames = onEachFrame(video, take);
    if (video.readyState >= video.HAVE_CURRENT_DATA) take();
  }

  send(target: Target): void {
    if (this.#holder) upload(this.#holder, target);
  }

  /** A video with no frame holds up the page's `load` event, and a canvas that is not painted sends none. */
  #letPageLoad(): void {
    if (!this.#video || this.#video.readyState || document.readyState === "complete") return;
    this.follow(false, false);
    this.#deferred = true;
    this.#painted();
    const resume = () => {
      this.#deferred = false;
      this.#changed();
    };
    addEventListener("load", resume, { once: true });
  }

  /** A cleared buffer is transparent or opaque black. */
  #isBlank(source: Drawable): boolean {
    const pixels = thumbnail(source);
    const blank = pixels.every((level, index) => !level || index % 4 === 3);
    if (!blank || this.#keeps) this.seeThrough = hasHoles(pixels);
    return blank;
  }
}
