import type { Rect } from "../../core/types";
import { create, listen } from "../../dom/nodes";
import { area, contains, fromEdges, grow, intersect, reframe, rounded, scaled } from "../../dom/rect";
import { type Drawable, naturalSize, type Target, upload } from "../drawing/upload";
import { BROKEN, type Obstacle, WAITING } from "../trouble";
import type { Feed } from "./feed";
import { ImageFeed } from "./image-feed";

/** Calls back for each frame that a video presents. Returns a stop function. */
export function onEachFrame(video: HTMLVideoElement, callback: () => void): () => void {
  const next = () => {
    handle = video.requestVideoFrameCallback(next);
    callback();
  };
  let handle = video.requestVideoFrameCallback(next);
  return () => video.cancelVideoFrameCallback(handle);
}

/** Parts are cut on this grid of the video's pixels, so that a moving card seldom needs a new size of texture. */
const PART_STEP = 64;

/** Converting a video's colours is most of what its glass costs. Gives the part taken, unless it takes none. */
function uploadPart(video: HTMLVideoElement, target: Target, rect: Rect, needed: Rect): Rect | undefined {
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

export class VideoFeed implements Feed {
  fresh = true;
  readonly #video: HTMLVideoElement;
  readonly #changed: () => void;
  readonly #painted: () => void;
  #poster?: ImageFeed;
  #sought = false;
  /** It has loaded since its last error. */
  #sound = false;
  #stop?: () => void;

  /** `changed` is for anything that may alter the layout, and `painted` for a new frame. */
  constructor(video: HTMLVideoElement, changed: () => void, painted: () => void, signal: AbortSignal) {
    this.#video = video;
    this.#changed = () => {
      this.fresh = true;
      changed();
    };
    this.#painted = () => {
      this.fresh = true;
      painted();
    };
    const listener = ({ type }: Event) => {
      if (type === "emptied") this.#sought = false;
      if (type === "seeked" || type === "playing") this.#sought = true;
      this.#changed();
    };
    listen(video, "emptied loadeddata resize seeked playing pause suspend", listener, signal);
    listen(video.textTracks, "change", this.#changed, signal);
    // The error of a `source` child is heard too.
    const failed = () => {
      this.#sound = false;
      this.#changed();
    };
    listen(video, "error", failed, signal);
  }

  get source(): Drawable | undefined {
    return this.#poster?.source ?? (this.#video.videoWidth ? this.#video : undefined);
  }

  get fitted(): boolean {
    return !!this.#poster;
  }

  check(): Obstacle {
    const video = this.#video;
    this.#sound ||= video.readyState > 0;
    const started = this.#sought || video.played.length > 0 || video.currentTime > 0;
    if (video.poster && !(started && video.videoWidth)) {
      if (this.#poster?.source.src !== video.poster) {
        const image = create("img", {
          crossOrigin: video.crossOrigin as "anonymous" | null,
          src: video.poster,
        });
        listen(image, "load error", this.#changed);
        this.#poster = new ImageFeed(image, this.#changed);
      }
      return this.#poster.check();
    }
    this.#poster = undefined;
    if (video.videoWidth && (video.readyState >= video.HAVE_CURRENT_DATA || !this.fresh)) return undefined;
    // Straight after `load()` or a new `src`, a sound video has no source either.
    const sourceless = video.currentSrc && video.networkState === video.NETWORK_NO_SOURCE;
    if (video.error || (sourceless && !this.#sound)) return BROKEN;
    const loading = sourceless || video.networkState === video.NETWORK_LOADING || video.videoWidth;
    return loading ? WAITING : undefined;
  }

  follow(wanted: boolean, onScreen: boolean): void {
    const active = wanted && onScreen;
    if (active === !!this.#stop) return;
    this.#stop?.();
    this.#stop = active ? onEachFrame(this.#video, this.#painted) : undefined;
    this.fresh ||= active;
  }

  send(target: Target, rect: Rect, needed: Rect): Rect | undefined {
    if (this.#poster) return this.#poster.send(target, rect, needed);
    const taken = uploadPart(this.#video, target, rect, needed);
    if (!taken) upload(this.#video, target);
    return taken;
  }
}
