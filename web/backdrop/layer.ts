// One image, video or canvas of a backdrop.

import type { BackdropState } from "../decide/facts";
import { listen } from "../dom/nodes";
import type { Rect } from "../dom/rect";
import { CanvasSource } from "./canvas-source";
import { ImageLoading } from "./image-loading";
import type { openSource } from "./open-source";
import type { BackdropSource, Interest, SourceListener } from "./source";
import type { Drawable, UploadTarget } from "./upload";
import { VideoLoading } from "./video-loading";

/** Turns what its source throws into a state, which lasts until the element loads something else. */
export class BackdropLayer {
  readonly element: Drawable;
  /** A canvas has one at once, and other media once WebGL glass has loaded, which is what reads it. */
  source!: BackdropSource;
  readonly #loading?: ImageLoading | VideoLoading;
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
    if ("naturalWidth" in element) this.#loading = new ImageLoading(element, listener.changed, signal);
    else if ("videoWidth" in element) this.#loading = new VideoLoading(element, listener.changed, signal);
    else this.source = new CanvasSource(element, listener, signal);
  }

  get picture(): Drawable {
    return (this.#loading ?? this.source).picture ?? this.element;
  }

  get state(): BackdropState {
    const state = this.#attempt(() => (this.source ?? this.#loading).state());
    return this.#failure ?? state ?? "unreadable";
  }

  get opaque(): boolean {
    return this.state === "ready" && !!this.#attempt(() => this.source.isOpaque());
  }

  /** As the source's. `open` is unset until WebGL glass has loaded. */
  follow(interest: Interest, target: UploadTarget | undefined, open: typeof openSource | undefined): void {
    if (open && this.#loading) this.source ??= open(this.#loading, this.#listener, this.#lifetime.signal);
    this.#loading?.follow(interest);
    this.source?.follow?.(interest, target);
  }

  /** As the source's. Null if it fails. */
  upload(target: UploadTarget, rect: Rect, needed: Rect): Rect | null {
    return this.#attempt(() => this.source.upload(target, rect, needed) ?? rect) ?? null;
  }

  invalidate(): void {
    this.#failure = undefined;
    this.#attempt(() => this.source?.invalidate());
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
