// The page's own canvas, as the place where a stage's glass is drawn. It does what `GlassCanvas` does for the stage's.

import type { CanvasCapture } from "../../backdrop/canvas-capture";
import type { BackdropLayer } from "../../backdrop/layer";
import type { UploadTarget } from "../../backdrop/upload";
import type { Borrow } from "../../core/api";
import type { RendererState } from "../../decide/facts";
import { listen } from "../../dom/nodes";
import type { Page } from "../../observe/survey";
import { type CanvasPlace, placeCanvas } from "./canvas-place";
import { webgl2Of } from "./choose-canvas";
import { PageState } from "./page-state";
import { SharedBuffer } from "./shared-buffer";

export interface InlineListener {
  /** Runs a frame. */
  drawNow(): void;
  lost(): void;
}

export class InlineCanvas {
  readonly layer: BackdropLayer;
  /** Set once there is a renderer. */
  buffer?: SharedBuffer;
  readonly #listener: InlineListener;
  #open?: { readonly state: PageState; readonly lifetime: AbortController };
  #place?: { readonly page: Page; readonly place: CanvasPlace };

  constructor(layer: BackdropLayer, listener: InlineListener) {
    this.layer = layer;
    this.#listener = listener;
  }

  get failure(): RendererState | undefined {
    return webgl2Of(this.layer)?.isContextLost() ? "context-lost" : undefined;
  }

  /** Gives nothing until the page has painted. */
  open(): WebGL2RenderingContext | undefined {
    const gl = this.failure ? undefined : webgl2Of(this.layer);
    if (gl && !this.#open) {
      const lifetime = new AbortController();
      this.#open = { state: new PageState(gl, lifetime.signal), lifetime };
      listen(gl.canvas, "webglcontextlost", this.#listener.lost, lifetime.signal);
    }
    return gl;
  }

  readonly borrow: Borrow = (work) => (this.#open ? this.#open.state.borrow(work) : work());

  /** Keeps the page's frames in this target, until `close`. */
  keepIn(target: UploadTarget): void {
    if (this.buffer || !this.#open) return;
    const { state, lifetime } = this.#open;
    const capture = this.layer.capture as CanvasCapture;
    this.buffer = new SharedBuffer(capture, target, state, this.#listener.drawNow, lifetime.signal);
  }

  placeIn(page: Page): CanvasPlace {
    if (page !== this.#place?.page)
      this.#place = {
        page,
        place: placeCanvas(page, this.layer, webgl2Of(this.layer) as WebGL2RenderingContext),
      };
    return this.#place.place;
  }

  show(): void {
    this.buffer?.clean();
  }

  hide(): void {
    this.buffer?.removeGlass();
  }

  /** Leaves the canvas and its context as the page had them. `dispose` frees what else is in the context. */
  close(dispose: () => void): void {
    this.borrow(() => {
      this.buffer?.close();
      dispose();
    });
    this.#open?.lifetime.abort();
    this.#open = this.#place = this.buffer = undefined;
  }
}
