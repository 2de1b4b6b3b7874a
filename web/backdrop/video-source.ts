import type { BackdropState } from "../decide/facts";
import { create, listen } from "../dom/nodes";
import { hasHoles, thumbnail } from "../dom/pixels";
import {
  area,
  bottom,
  contains,
  fromEdges,
  grow,
  intersect,
  NOWHERE,
  type Rect,
  reframe,
  rounded,
  scaled,
} from "../dom/rect";
import { ImageSource } from "./image-source";
import type { BackdropSource, Interest, SourceListener } from "./source";
import { type Drawable, naturalSize, type UploadTarget, upload } from "./upload";
import { onEachFrame } from "./video-frames";

/** Room for a control bar, and for a few lines of captions above it. */
const CONTROLS_HEIGHT = 72;
const CAPTIONS_SHARE = 0.2;

/** Parts are cut on this grid of the video's pixels, so that a moving card seldom needs a new size of texture. */
const PART_STEP = 64;

/** Converting a video's colours is most of what its glass costs. Gives the part taken, unless it takes none. */
function uploadPart(
  video: HTMLVideoElement,
  target: UploadTarget,
  rect: Rect,
  needed: Rect,
): Rect | undefined {
  const all = fromEdges(0, 0, ...naturalSize(video));
  const part = reframe(needed, rect, all);
  const visibleRect = intersect(all, scaled(rounded(grow(scaled(part, 1 / PART_STEP), 0.5)), PART_STEP));
  // A browser that does not tell a frame's rotation leaves it unknown where the part lies.
  const possible =
    video.readyState >= video.HAVE_CURRENT_DATA && "rotation" in (window.VideoFrame?.prototype ?? {});
  if (!possible || area(visibleRect) >= area(all)) return undefined;
  const frames = [new VideoFrame(video) as VideoFrame & { rotation?: number; flip?: boolean }];
  try {
    const [{ rotation, flip, visibleRect: own }] = frames;
    if (rotation || flip || !contains(own as Rect, all) || !contains(all, own as Rect)) return undefined;
    frames.push(new VideoFrame(frames[0], { visibleRect }));
    upload(frames[1], target);
    return reframe(visibleRect, all, rect);
  } finally {
    for (const frame of frames) frame.close();
  }
}

export class VideoSource implements BackdropSource {
  version = 0;
  readonly #video: HTMLVideoElement;
  readonly #listener: SourceListener;
  readonly #lifetime: AbortSignal;
  #poster?: ImageSource;
  #following?: AbortController;
  /** It has played or been sought since it was loaded, which ends its poster. */
  #started = false;
  /** It has loaded something since its last error. */
  #loaded = false;
  #uploadedVersion = -1;
  #opaque?: boolean;

  constructor(video: HTMLVideoElement, listener: SourceListener, signal: AbortSignal) {
    this.#video = video;
    this.#listener = listener;
    this.#lifetime = signal;
    const onEvent = ({ type }: Event) => {
      if (type === "emptied") [this.#started, this.#opaque] = [false, undefined];
      if (type === "seeked" || type === "playing") this.#started = true;
      // The error of a `source` child is heard too.
      if (type === "error") this.#loaded = false;
      this.#changed();
    };
    listen(video, "emptied loadeddata resize seeked playing pause suspend error", onEvent, signal);
    listen(video.textTracks, "change", this.#changed, signal);
    signal.addEventListener("abort", () => this.#following?.abort());
  }

  get picture(): Drawable | undefined {
    return this.#poster?.picture ?? (this.#video.videoWidth ? this.#video : undefined);
  }

  get rasterized(): boolean {
    return !!this.#poster;
  }

  state(): BackdropState {
    const video = this.#video;
    this.#loaded ||= video.readyState > 0;
    const started = this.#started || video.played.length > 0 || video.currentTime > 0;
    if (video.poster && !(started && video.videoWidth)) return this.#posterSource().state();
    this.#poster = undefined;
    const hasFrame = video.readyState >= video.HAVE_CURRENT_DATA || this.#uploadedVersion === this.version;
    if (video.videoWidth && hasFrame) return "ready";
    // Straight after `load()` or a new `src`, a sound video has no source either.
    const sourceless = video.currentSrc && video.networkState === video.NETWORK_NO_SOURCE;
    if (video.error || (sourceless && !this.#loaded)) return "broken";
    return sourceless || video.networkState === video.NETWORK_LOADING || video.videoWidth
      ? "loading"
      : "ready";
  }

  isOpaque(): boolean {
    if (this.#poster) return this.#poster.isOpaque();
    if (this.picture) this.#opaque ??= !hasHoles(thumbnail(this.#video));
    return !!this.#opaque;
  }

  overlay(box: Rect): Rect {
    const captioned = [...this.#video.textTracks].some(({ mode }) => mode === "showing");
    if (!captioned && !this.#video.controls) return NOWHERE;
    const height = CONTROLS_HEIGHT + (captioned ? box.height * CAPTIONS_SHARE : 0);
    return { ...box, y: bottom(box) - height, height };
  }

  follow({ wanted, onScreen }: Interest): void {
    const follows = wanted && onScreen;
    if (follows === !!this.#following) return;
    this.#following?.abort();
    this.#following = follows ? new AbortController() : undefined;
    if (!this.#following) return;
    this.invalidate();
    const painted = () => {
      this.invalidate();
      this.#listener.painted();
    };
    onEachFrame(this.#video, painted, this.#following.signal);
  }

  invalidate(): void {
    this.version++;
  }

  upload(target: UploadTarget, rect: Rect, needed: Rect): Rect | undefined {
    if (this.#poster) return this.#poster.upload(target, rect, needed);
    const taken = uploadPart(this.#video, target, rect, needed);
    if (!taken) upload(this.#video, target);
    this.#uploadedVersion = this.version;
    return taken;
  }

  readonly #changed = (): void => {
    this.invalidate();
    this.#listener.changed();
  };

  #posterSource(): ImageSource {
    const { poster, crossOrigin } = this.#video;
    if (this.#poster?.picture.src !== poster) {
      const image = create("img", { crossOrigin: crossOrigin as "anonymous" | null, src: poster });
      this.#poster = new ImageSource(
        image,
        { changed: this.#changed, painted: this.#changed },
        this.#lifetime,
      );
    }
    return this.#poster;
  }
}
