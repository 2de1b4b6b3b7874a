// A WebGL canvas reads as blank once it has been shown, so its pixels are taken as it is painted. A tap hears
// most painting, at once and for nothing. A captured stream brings the rest, a frame late and by a costly read-back.

import { hasHoles, scratchContext, thumbnail } from "../../dom/pixels";
import { scheduleFirst } from "../../dom/scheduler";
import { type Target, upload } from "../drawing/upload";
import { type Obstacle, unreadable, WAITING } from "../trouble";
import { type StreamFrame, streamCanvas } from "./canvas-stream";
import { type CanvasKind, kindOf, tapCanvas } from "./canvas-tap";
import type { Feed } from "./feed";

/** After this many paints or readable captures in quick succession, the page is in a loop. */
const STREAK = 3;
const STREAK_GAP_MS = 100;
/** The animation frames without a paint that end a loop. */
const LULL = 4;
/** How long a blank canvas is given to paint before that is reported. */
const FIRST_PAINT_MS = 1500;

export class CanvasFeed implements Feed {
  readonly source: HTMLCanvasElement;
  readonly fitted = false;
  fresh = true;
  seeThrough = false;
  readonly #painted: (fleeting?: boolean) => void;
  /** What holds the newest pixels, unless only the texture does. */
  #holder?: HTMLCanvasElement | StreamFrame;
  #kind?: CanvasKind;
  /** The newest pixels are not to be had. */
  #blank = false;
  #overdue = false;
  #overdueTimer?: ReturnType<typeof setTimeout>;
  #following = false;
  /** Paints that the tap has heard since the last lull, and frames since the last of them. */
  #taps = 0;
  #quiet = 0;
  #streak = 0;
  #capturedAt = 0;
  #stopStream?: () => void;

  /** `painted` must capture pixels that are `fleeting` before it returns. */
  constructor(canvas: HTMLCanvasElement, painted: (fleeting?: boolean) => void) {
    this.source = canvas;
    this.#painted = painted;
  }

  get #keeps(): boolean {
    return !!this.#kind?.keeps;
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

  capture(target: Target | undefined, justPainted = false): void {
    const canvas = this.source;
    const now = performance.now();
    this.#streak = now - this.#capturedAt < STREAK_GAP_MS ? this.#streak + 1 : 0;
    this.#capturedAt = now;
    // The check for a cleared buffer stalls.
    const trusted = justPainted || this.#keeps || this.#streak >= STREAK;
    if (!canvas.width || !canvas.height || (!trusted && this.#isBlank(canvas))) {
      this.#streak = 0;
      // A canvas that is followed has given up any frame that was really drawn.
      this.#blank ||= !this.#following || (this.fresh && !this.#holder);
      return;
    }
    this.#meetContext();
    this.#blank = false;
    this.#holder = undefined;
    this.fresh = !target;
    if (target) {
      this.#upload(canvas, target);
    } else {
      const copy = scratchContext(canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      this.#holder = copy.canvas;
    }
  }

  follow(wanted: boolean, onScreen: boolean): void {
    // Off screen, a canvas is followed only if it would forget its frame.
    const follows = wanted && (onScreen || !this.#keeps);
    if (follows === this.#following) return;
    this.#stream(follows);
    this.#following = follows;
    if (!follows && this.#kind) tapCanvas(this.#kind);
    // It may have been painted while nothing listened.
    this.#holder = undefined;
    this.fresh ||= follows;
    if (follows) this.check();
  }

  send(target: Target): undefined {
    if (this.#holder) this.#upload(this.#holder, target);
  }

  #upload(holder: HTMLCanvasElement | StreamFrame, target: Target): void {
    upload(holder, target, holder === this.source ? this.#kind?.webgl : undefined);
  }

  /** For when the canvas is known to have a context. */
  #meetContext(): void {
    this.#kind ??= kindOf(this.source);
    if (this.#following) tapCanvas(this.#kind, this.#tapped);
  }

  #stream(active: boolean): void {
    this.#stopStream?.();
    this.#stopStream = undefined;
    let first = true;
    const take = (frame: StreamFrame) => {
      this.#meetContext();
      // A stream may open with a frame that nobody painted, even the cleared buffer.
      const cleared = first && this.#isBlank(frame) && !this.#keeps;
      first = false;
      if (cleared) return;
      this.#holder = this.#keeps ? this.source : frame;
      // It may be older than what the tap has brought, so it waits for the lull.
      if (!this.#taps) this.#hold(this.#holder);
    };
    if (active) this.#stopStream = streamCanvas(this.source, take);
  }

  #hold(holder: HTMLCanvasElement | StreamFrame): void {
    this.#holder = holder;
    this.#blank = false;
    this.fresh = true;
    this.#painted();
  }

  readonly #tapped = (): void => {
    if (++this.#taps === STREAK) {
      this.#stream(false);
      this.#holder = undefined;
    }
    this.#quiet = 0;
    if (this.#keeps) this.#hold(this.source);
    else this.#painted(true);
    scheduleFirst(this.#awaitLull);
  };

  readonly #awaitLull = (): void => {
    if (++this.#quiet < LULL) {
      scheduleFirst(this.#awaitLull);
      return;
    }
    this.#taps = 0;
    try {
      if (this.#following && !this.#stopStream) this.#stream(true);
      else if (this.#holder) this.#hold(this.#holder);
    } catch {
      // Media from another origin was painted, which the upload reports.
    }
  };

  /** A cleared buffer is transparent or opaque black. */
  #isBlank(source: CanvasImageSource): boolean {
    const pixels = thumbnail(source);
    const blank = pixels.every((level, index) => !level || index % 4 === 3);
    if (!blank || this.#keeps) this.seeThrough = hasHoles(pixels);
    return blank;
  }
}
