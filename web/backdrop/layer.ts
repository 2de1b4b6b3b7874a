// One image, video or canvas of a backdrop.

import type { BackdropState } from "../decide/facts";
import { listen } from "../dom/nodes";
import type { Rect } from "../dom/rect";
import { CanvasSource } from "./canvas-source";
import { ImageSource } from "./image-source";
import type { BackdropSource, SourceListener } from "./source";
import type { Drawable, UploadTarget } from "./upload";
import { VideoSource } from "./video-source";

function createSource(element: Drawable, listener: SourceListener, signal: AbortSignal): BackdropSource {
  if ("naturalWidth" in element) return new ImageSource(element, listener, signal);
  if ("videoWidth" in element) return new VideoSource(element, listener, signal);
  return new CanvasSource(element, listener, signal);
}

/** Turns what its source throws into a state, which lasts until the element loads something else. */
export class BackdropLayer {
  readonly element: Drawable;
  readonly source: BackdropSource;
  readonly #lifetime = new AbortController();
  readonly #listener: SourceListener;
  #failure?: BackdropState;

  constructor(element: Drawable, listener: SourceListener) {
    const { signal } = this.#lifetime;
    this.element = element;
    this.#listener = listener;
    const retry = () => {
      this.#failure = undefined;
    };
    listen(element, "load emptied playing seeked", retry, signal);
    this.source = createSource(element, listener, signal);
  }

  get state(): BackdropState {
    const state = this.#attempt(() => this.source.state());
    return this.#failure ?? state ?? "unreadable";
  }

  get opaque(): boolean {
    return this.state === "ready" && !!this.#attempt(() => this.source.isOpaque());
  }

  /** As the source's. Null if it fails. */
  upload(target: UploadTarget, rect: Rect, needed: Rect): Rect | null {
    return this.#attempt(() => this.source.upload(target, rect, needed) ?? rect) ?? null;
  }

  invalidate(): void {
    this.#failure = undefined;
    this.#attempt(() => this.source.invalidate());
  }

  dispose(): void {
    this.#lifetime.abort();
  }

  #attempt<Result>(read: () => Result): Result | undefined {
    if (this.#failure) return undefined;
    try {
      return read();
    } catch (error) {
      this.#failure = (error as Error)?.name === "SecurityError" ? "cross-origin" : "unreadable";
      this.#listener.changed();
      return undefined;
    }
  }
}
