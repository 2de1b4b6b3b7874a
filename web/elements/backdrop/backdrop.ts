// Finds a stage's backdrop element, and tells whether and where its picture can be read.

import type { PictureBackdrop, Rect, Renderer } from "../../core/types";
import { parseColor } from "../../dom/color";
import { listen } from "../../dom/nodes";
import { bottom, contains, intersect, localRect, NOWHERE, rounded } from "../../dom/rect";
import { childrenOf } from "../../dom/tree";
import { type Drawable, naturalSize } from "../drawing/upload";
import { toWindow, type View } from "../drawing/view";
import type { Space } from "../layout/geometry";
import { isBuried, type Places } from "../layout/place";
import { NO_BACKDROP, type Obstacle, type Trouble, troubleOf, unreadable, WAITING } from "../trouble";
import { BackdropTexture } from "./backdrop-texture";
import { CanvasFeed } from "./canvas-feed";
import type { Feed } from "./feed";
import { type Framing, readFraming } from "./framing";
import { ImageFeed } from "./image-feed";
import { VideoFeed } from "./video-feed";

/** Room for a control bar, and for a few lines of captions above it. */
const CONTROLS_HEIGHT = 72;
const CAPTIONS_SHARE = 0.2;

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

  readonly #changed: () => void;
  readonly #played: () => void;
  readonly #painted: (fleeting?: boolean) => void;
  #feed?: Feed;
  #listening?: AbortController;
  #framing?: Framing;
  /** From the backdrop's style, and from reading its pixels. */
  #styleObstacle: Obstacle;
  #fault?: Trouble;
  #target?: BackdropTexture;

  /**
   * `changed` is for anything that may alter the layout, `played` for a video's new frame and `painted` for a
   * canvas's, which it must `capture` if that is `fleeting`.
   */
  constructor(changed: () => void, played: () => void, painted: (fleeting?: boolean) => void) {
    this.#played = played;
    this.#changed = changed;
    this.#painted = painted;
  }

  get naturalSize(): [number, number] {
    const source = this.#feed?.source ?? this.media;
    return source ? naturalSize(source) : [0, 0];
  }

  /** The last picture is a stand-in, and needs another frame. */
  get provisional(): boolean {
    return !!this.#target?.stretched;
  }

  /** Where the browser paints a video's controls or captions, which a texture of it lacks. */
  get overlay(): Rect {
    const video = this.media as Partial<HTMLVideoElement> | undefined;
    const captioned = [...(video?.textTracks ?? [])].some(({ mode }) => mode === "showing");
    const box = this.#framing?.box;
    if (!box || !(captioned || video?.controls)) return NOWHERE;
    const height = CONTROLS_HEIGHT + (captioned ? box.height * CAPTIONS_SHARE : 0);
    return { ...box, y: bottom(box) - height, height };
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
    else this.#feed = new VideoFeed(media, this.#changed, this.#played, signal);
  }

  /** `pageColor` is an element whose background colour is that of the page's own canvas. */
  read(places: Places, space: Space, pageColor: HTMLElement): void {
    const { media } = this;
    if (!media) return;
    this.#attempt(() => this.#feed?.check());
    const place = places.of(media);
    const source = media.checkVisibility({ visibilityProperty: true }) ? this.#feed?.source : undefined;
    // `Canvas` would otherwise follow the stage's own scheme.
    pageColor.style.colorScheme = getComputedStyle(document.documentElement).colorScheme;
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
  capture(renderer: Renderer | undefined, justPainted?: boolean): void {
    const feed = this.#feed;
    this.#fault = undefined;
    if (!feed?.capture) {
      if (feed) feed.fresh = true;
      return;
    }
    const target = renderer && this.#targetFor(renderer);
    this.#attempt(() => feed.capture?.(target, justPainted));
    if (!feed.fresh) target?.filled();
  }

  /** Uploads what the glass lacks within `sight`. Returns nothing if that fails, and `check` then says why. */
  picture(renderer: Renderer, view: View, sight: Rect | undefined): PictureBackdrop | undefined {
    const { background, ...framing } = this.#framing as Framing;
    const target = this.#targetFor(renderer);
    // The browser paints pictures on whole pixels.
    const rect = rounded(toWindow(framing.rect, view));
    const clip = intersect(rounded(toWindow(framing.clip, view)), localRect(view.window));
    const held = !this.check() && this.#attempt(() => target.update(this.#feed as Feed, rect, clip, sight));
    return held ? { kind: "picture", texture: target.texture, clip, background, ...held } : undefined;
  }

  #targetFor(renderer: Renderer): BackdropTexture {
    if (this.#target?.renderer !== renderer) {
      this.#target = new BackdropTexture(renderer);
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
