// A WebGL canvas reads as blank once it has been shown, so its frames come through a captured stream.

import { hasHoles, scratchContext, thumbnail } from "../../dom/pixels";
import { scheduleFirst } from "../../dom/scheduler";
import { type Target, upload } from "../drawing/upload";
import { type Obstacle, unreadable, WAITING } from "../trouble";
import { type StreamFrame, streamCanvas } from "./canvas-stream";
import type { Feed } from "./feed";

/** After this many readable captures in quick succession the page is in a loop, and the check's stall is spared. */
const STREAK = 3;
const STREAK_GAP_MS = 100;
const MAX_POLLS = 30;
/** The animation frames that a stream may take to report two paints. */
const LATENCY = 4;
/** How long a blank canvas is given to paint before that is reported. */
const FIRST_PAINT_MS = 1500;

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
  readonly #painted: () => void;
  /** What holds the newest pixels, unless only the texture does. */
  #holder?: HTMLCanvasElement | StreamFrame;
  #keeps?: boolean;
  /** The newest pixels are not to be had. */
  #blank = false;
  #overdue = false;
  #overdueTimer?: ReturnType<typeof setTimeout>;
  #onScreen = false;
  /** Paints in nearly consecutive animation frames, frames since the last, and frames still to poll. */
  #run = 0;
  #quiet = 0;
  #polls = 0;
  #streak = 0;
  #capturedAt = 0;
  #stop?: () => void;

  constructor(canvas: HTMLCanvasElement, painted: () => void) {
    this.source = canvas;
    this.#painted = painted;
  }

  check(): Obstacle {
    if (this.fresh && !this.#holder && !this.#blank) this.capture(undefined);
    if (!this.#blank && this.source.width && this.source.height) return undefined;
    this.#overdueTimer ??= setTimeout(() => {
      this.#overdue = true;
      if (this.#blank) this.#painted();
    }, FIRST_PAINT_MS);
    return this.#overdue ? unreadable() : WAITING;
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

  follow(wanted: boolean, onScreen: boolean): void {
    this.#onScreen = onScreen;
    // Off screen, only the stream can keep a frame that the canvas forgets.
    const follows = wanted && (onScreen || !this.#keeps);
    if (follows === (!!this.#stop || this.#polls > 0)) return;
    this.#polls = 0;
    this.#listen(follows);
    // It may have been painted while nothing listened.
    this.#holder = undefined;
    this.fresh ||= follows;
    if (follows) this.check();
  }

  #listen(active: boolean): void {
    this.#stop?.();
    this.#stop = undefined;
    let first = true;
    const take = (frame: StreamFrame) => {
      this.#keeps ??= keepsPixels(this.source);
      this.#hold(this.#keeps ? this.source : frame);
      // A stream may open with a frame that nobody painted, even the cleared buffer.
      this.#blank = first && !this.#polls && this.#isBlank(frame) && !this.#keeps;
      if (this.#keeps && !first) this.#paintedAgain();
      first = false;
    };
    if (active) this.#stop = streamCanvas(this.source, take);
  }

  #hold(holder: HTMLCanvasElement | StreamFrame): void {
    this.#holder = holder;
    this.fresh = true;
    if (this.#onScreen) this.#painted();
  }

  /** A stream reads every frame back, which costs far more than the upload, so a busy canvas is polled instead. */
  #paintedAgain(): void {
    this.#quiet = 0;
    scheduleFirst(this.#tick);
    if (++this.#run < STREAK) return;
    this.#polls = Math.min(2 ** this.#run, MAX_POLLS);
    this.#listen(false);
  }

  readonly #tick = (): void => {
    if (this.#polls) {
      this.#hold(this.source);
      if (--this.#polls === LATENCY) this.#listen(true);
    } else if (++this.#quiet >= LATENCY) {
      this.#run = 0;
      return;
    }
    scheduleFirst(this.#tick);
  };

  send(target: Target): void {
    if (this.#holder) upload(this.#holder, target);
  }

  /** A cleared buffer is transparent or opaque black. */
  #isBlank(source: CanvasImageSource): boolean {
    const pixels = thumbnail(source);
    const blank = pixels.every((level, index) => !level || index % 4 === 3);
    if (!blank || this.#keeps) this.seeThrough = hasHoles(pixels);
    return blank;
  }
}
