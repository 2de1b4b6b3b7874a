// Finds a stage's backdrop element and keeps a texture of it.

import type { PictureBackdrop, Renderer } from "../../core/types";
import { parseColor } from "../../dom/color";
import { listen } from "../../dom/nodes";
import { area, contains, intersect, localRect, NOWHERE, rounded } from "../../dom/rect";
import { childrenOf } from "../../dom/tree";
import { type Drawable, naturalSize, type Target } from "../drawing/upload";
import { toWindow, type View } from "../drawing/view";
import type { Space } from "../layout/geometry";
import { isBuried, type Places } from "../layout/place";
import { NO_BACKDROP, type Obstacle, type Trouble, troubleOf, unreadable, WAITING } from "../trouble";
import { CanvasFeed } from "./canvas-feed";
import type { Feed } from "./feed";
import { type Framing, readFraming } from "./framing";
import { ImageFeed } from "./image-feed";
import { VideoFeed } from "./video-feed";

/** Two frames within this time mean that more are coming. */
const MOVING_MS = 250;

function findMedia(node: Node): Drawable | undefined {
  if (!(node instanceof Element)) return undefined;
  if (node.matches("img,video,canvas")) return node as Drawable;
  for (const child of childrenOf(node)) {
    const media = findMedia(child);
    if (media) return media;
  }
  return undefined;
}

export class Backdrop {
  /** The slotted element, and the media that it is or holds. */
  wrapper?: Element;
  media?: Drawable;
  floats = false;
  /** Counts the pictures that have been uploaded. */
  version = 0;

  readonly #changed: () => void;
  readonly #painted: () => void;
  #feed?: Feed;
  #listening?: AbortController;
  #framing?: Framing;
  /** From the backdrop's style, and from reading its pixels. */
  #styleObstacle: Obstacle;
  #fault?: Trouble;
  #target?: Target & { renderer: Renderer };
  #fit = "";
  #uploadTimes = [-Infinity, -Infinity];

  /** `changed` is for anything that may alter the layout, and `painted` for a new frame. */
  constructor(changed: () => void, painted: () => void) {
    this.#changed = changed;
    this.#painted = painted;
  }

  get naturalSize(): [number, number] {
    const source = this.#feed?.source ?? this.media;
    return source ? naturalSize(source) : [0, 0];
  }

  use(wrapper: Element | undefined): void {
    this.wrapper = wrapper;
    const media = wrapper && findMedia(wrapper);
    if (media === this.media) return;
    this.follow(false, false);
    this.#listening?.abort();
    this.#feed = this.#fault = this.#framing = this.#styleObstacle = undefined;
    this.media = media;
    this.floats = false;
    if (!media) {
      this.#target?.texture.dispose();
      this.#target = undefined;
      return;
    }
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const reloaded = () => {
      this.#fault = undefined;
      if (this.#feed && !(media instanceof HTMLCanvasElement)) this.#feed.fresh = true;
      this.#changed();
    };
    listen(media, "load error emptied playing seeked", reloaded, signal);
    if (media instanceof HTMLImageElement) this.#feed = new ImageFeed(media, this.#changed);
    else if (media instanceof HTMLCanvasElement) this.#feed = new CanvasFeed(media, this.#painted);
    else this.#feed = new VideoFeed(media, this.#changed, this.#painted, signal);
  }

  /** `pageColor` is an element whose background colour is that of the page's own canvas. */
  read(places: Places, space: Space, pageColor: Element): void {
    const { media } = this;
    if (!media) return;
    this.#attempt(() => this.#feed?.check());
    const place = places.of(media);
    const source = media.checkVisibility({ visibilityProperty: true }) ? this.#feed?.source : undefined;
    const page = parseColor(getComputedStyle(pageColor).backgroundColor);
    const framing = readFraming(place, source, space, page);
    this.#framing = source ? framing : { ...framing, clip: NOWHERE };
    this.floats = place.floats;

    const plays = (animation: Animation) => animation.playState === "running";
    const animated = [this.wrapper, media].some((element) => element?.getAnimations().some(plays));
    const restyled = place.altered || place.apart || place.turned || place.opacity < 1 || !isBuried(place);
    const leavesBars = !source || !(this.floats || contains(framing.clip, localRect(space)));
    const unfit = restyled || animated || (framing.overPattern && leavesBars);
    this.#styleObstacle = unfit ? unreadable() : undefined;
  }

  check(): Obstacle {
    if (!this.#feed) return document.readyState === "loading" ? WAITING : NO_BACKDROP;
    const feed = this.#feed;
    const showsPattern = () => (this.#framing?.overPattern && feed.seeThrough ? unreadable() : undefined);
    const obstacle =
      this.#fault ?? this.#attempt(() => feed.check() ?? this.#styleObstacle ?? showsPattern());
    return this.#fault ?? obstacle ?? (this.#framing ? undefined : WAITING);
  }

  follow(wanted: boolean, onScreen: boolean): void {
    try {
      this.#feed?.follow?.(wanted && !this.#fault, onScreen);
    } catch (error) {
      // Firefox cannot stream a canvas that has no context yet; the next reading tries again.
      if (troubleOf(error).fix) this.#fault = troubleOf(error);
    }
  }

  /** Takes a canvas's pixels now, and has any other backdrop read again. */
  invalidate(renderer: Renderer | undefined): void {
    const feed = this.#feed;
    this.#fault = undefined;
    if (feed?.capture) this.#attempt(() => feed.capture?.(renderer && this.#targetFor(renderer)));
    else if (feed) feed.fresh = true;
    this.#uploaded();
  }

  /** Uploads what has changed. Returns nothing if that fails, and `check` then says why. */
  picture(renderer: Renderer, view: View): PictureBackdrop | undefined {
    const feed = this.#feed as Feed;
    const { background, ...framing } = this.#framing as Framing;
    const target = this.#targetFor(renderer);
    // The browser paints pictures on whole pixels.
    const rect = rounded(toWindow(framing.rect, view));
    const clip = intersect(rounded(toWindow(framing.clip, view)), localRect(view.window));
    const shown = area(clip) > 0;
    const fit = feed.fitted ? JSON.stringify([rect, clip]) : "";
    if (this.check()) return undefined;
    if (shown && (feed.fresh || fit !== this.#fit)) {
      this.#attempt(() => feed.send(target, rect, clip));
      if (this.#fault) return undefined;
      feed.fresh = false;
      this.#fit = fit;
      this.#uploaded();
    }
    const still = feed.fitted || performance.now() - this.#uploadTimes[0] > MOVING_MS;
    const texture = shown ? target.texture : null;
    return { kind: "picture", texture, rect: feed.fitted ? clip : rect, clip, background, still };
  }

  #uploaded(): void {
    this.version++;
    this.#uploadTimes = [this.#uploadTimes[1], performance.now()];
  }

  #targetFor(renderer: Renderer): Target {
    if (this.#target?.renderer !== renderer) {
      this.#target = { renderer, texture: renderer.createTexture(), maxSize: renderer.maxSize };
      if (this.#feed) this.#feed.fresh = true;
    }
    return this.#target;
  }

  #attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.#fault = troubleOf(error);
      return undefined;
    }
  }
}
