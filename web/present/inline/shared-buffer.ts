// A drawing buffer in which the page and the stage both draw.
//
// Each of the page's frames is copied before any glass is drawn on it. The glass looks at that copy, and the copy
// takes the glass off again: for a card that moves while the page draws nothing, and at the end.

import type { CanvasCapture } from "../../backdrop/canvas-capture";
import { PAINTS } from "../../backdrop/paint-hook";
import type { UploadTarget } from "../../backdrop/upload";
import { hasColor, thumbnail } from "../../dom/pixels";
import { interceptContext, type PageState } from "./page-state";

const animationFrame = (): unknown => document.timeline.currentTime;

export class SharedBuffer {
  readonly #capture: CanvasCapture;
  readonly #copy: UploadTarget;
  readonly #gl: WebGL2RenderingContext;
  readonly #state: PageState;
  readonly #drawNow: () => void;
  /** The page has painted a frame that has not been copied yet. */
  #painted = false;
  /** Whether its painting is heard, once that is known. It is not through methods that it had bound before. */
  #heard?: boolean;
  /** The buffer's size when the page's last frame was painted. */
  #size: string;
  #hasCopy = false;
  /** The buffer is sure to hold the page's frame alone. Once shown it is cleared, and nothing tells when. */
  #fresh = false;
  #showsGlass = false;
  /** It has been filled from the copy since the page's last frame. */
  #refilled = false;
  /** The animation frames in which the page last painted, and in which we last did. */
  #paintedIn: unknown;
  #drawnIn: unknown;

  /** `drawNow` runs a frame, which starts with `collect`. It listens to the page until `signal` aborts. */
  constructor(
    capture: CanvasCapture,
    copy: UploadTarget,
    state: PageState,
    drawNow: () => void,
    signal: AbortSignal,
  ) {
    this.#capture = capture;
    this.#copy = copy;
    this.#gl = capture.context as WebGL2RenderingContext;
    this.#state = state;
    this.#drawNow = drawNow;
    this.#size = this.#sizeNow;
    interceptContext(this.#gl, PAINTS, this.#beforePaint, signal);
    capture.handOver(copy);
    const { holder } = capture;
    if (holder && "getContext" in holder) this.#keep(holder);
  }

  /** For the page's `invalidate()`. Draws the glass if the page has painted a frame, and says whether it has. */
  finishFrame(): boolean {
    const mayBeOurs = this.#capture.keepsPixels || this.#drawnIn === animationFrame();
    if (this.#heard === undefined && !mayBeOurs && hasColor(thumbnail(this.#capture.picture)))
      this.#heard = false;
    if (this.#heard === false) {
      this.#state.forget();
      this.#painted = true;
    }
    return this.#drawIfPainted();
  }

  /** Copies the page's frame and gives true, if it has a new one. Resizing a canvas gives it a blank one. */
  collect(): boolean {
    if (!this.#isOutdated || this.#gl.isContextLost()) return false;
    this.#size = this.#sizeNow;
    this.#painted = this.#showsGlass = this.#refilled = false;
    this.#paintedIn = animationFrame();
    this.#keep(this.#capture.picture);
    this.#markFresh();
    return true;
  }

  /** Readies the buffer for glass. */
  clean(): void {
    if (this.#fresh || !this.#hasCopy) return;
    this.#state.borrow(() => this.#copy.texture.paste());
    this.#drawnIn = animationFrame();
    this.#showsGlass = false;
    this.#refilled = true;
    this.#markFresh();
  }

  markGlassDrawn(): void {
    this.#drawnIn = animationFrame();
    this.#fresh = false;
    this.#showsGlass = true;
  }

  removeGlass(): void {
    if (this.#showsGlass) this.clean();
  }

  /** Leaves the page's frame on the canvas, where the ordinary path can read it. */
  close(): void {
    if (!this.#isOutdated) this.clean();
    this.#painted = false;
    this.#capture.handOver(undefined);
  }

  get #sizeNow(): string {
    return `${this.#gl.drawingBufferWidth}×${this.#gl.drawingBufferHeight}`;
  }

  get #isOutdated(): boolean {
    return this.#painted || this.#size !== this.#sizeNow;
  }

  #keep(frame: HTMLCanvasElement): void {
    this.#state.borrow(() => this.#capture.take(frame));
    this.#hasCopy = true;
  }

  #markFresh(): void {
    this.#fresh = true;
    queueMicrotask(() => {
      this.#fresh = false;
    });
  }

  readonly #drawIfPainted = (): boolean => {
    const painted = this.#painted;
    if (painted) this.#state.borrow(this.#drawNow);
    return painted;
  };

  readonly #beforePaint = (method: string, [mask]: readonly unknown[]): void => {
    const gl = this.#gl;
    if (this.#painted || this.#state.borrowed || gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) return;
    const clearsAll =
      method === "clear" && Number(mask) & gl.COLOR_BUFFER_BIT && !gl.isEnabled(gl.SCISSOR_TEST);
    if (!clearsAll && !this.#isOutdated) this.#undoOurs();
    this.#painted = this.#heard = true;
    // Without `invalidate()` the cards would be left with no glass.
    queueMicrotask(this.#drawIfPainted);
  };

  /** Gives a page that paints without clearing the buffer that it would have had without us. */
  #undoOurs(): void {
    const gl = this.#gl;
    if (this.#capture.keepsPixels || this.#paintedIn === animationFrame()) this.removeGlass();
    else if (this.#refilled) this.#state.borrow(() => gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]));
  }
}
