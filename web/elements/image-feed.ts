import type { Rect } from "../core/types";
import { create, hasHoles, scratchContext, thumbnail } from "./dom";
import type { Feed } from "./feed";
import { BROKEN, type Obstacle, unreadable, WAITING } from "./trouble";
import type { Target } from "./upload";

const NAMED_STILL = /\.(jpe?g|png|svg|avif)([?#]|$)/i;
const NAMED_ANIMATED = /\.(gif|apng)([?#]|$)/i;
const HEADER_BYTES = 300;

/** Script gets only the first frame of an animated image, and only its file tells that it is one. */
async function isAnimated({ currentSrc: address, crossOrigin }: HTMLImageElement): Promise<boolean> {
  let header: string;
  if (address.startsWith("data:")) {
    header = atob(address.split(",", 2)[1].slice(0, (HEADER_BYTES / 3) * 4));
  } else {
    if (NAMED_ANIMATED.test(address)) return true;
    const closed = crossOrigin === null && new URL(address).origin !== origin;
    const [timing] = performance.getEntriesByName(address) as { contentType?: string }[];
    if (closed || NAMED_STILL.test(address) || /jpeg|png|svg|avif/.test(`${timing?.contentType}`))
      return false;
    const file = await (await fetch(address, { cache: "force-cache" })).blob();
    header = String.fromCharCode(...new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  }
  const webpFlags = header.startsWith("WEBPVP8X", 8) ? header.charCodeAt(20) : 0;
  return !!(webpFlags & 2) || /^GIF8|^.PNG.*acTL|^.{4}ftypavis/s.test(header);
}

/** An SVG with neither size nor `viewBox` claims the default size, but lays itself out in whatever box it gets. */
async function hasNoRatio({ naturalWidth, naturalHeight, currentSrc, crossOrigin }: HTMLImageElement) {
  const claimsDefault = naturalWidth === 300 || naturalHeight === 150 || !naturalWidth;
  if (!claimsDefault || !/svg/i.test(currentSrc.slice(0, 2000).split(",")[0])) return false;
  const probe = Object.assign(create("img"), { crossOrigin, src: currentSrc });
  await probe.decode();
  const holder = create("div");
  holder.attachShadow({ mode: "closed" }).append(probe);
  document.documentElement.append(holder);
  const heights = [8, 800].map((width) => Object.assign(probe, { width }).height);
  holder.remove();
  return heights[0] === heights[1];
}

export class ImageFeed implements Feed {
  readonly source: HTMLImageElement;
  readonly fitted = true;
  fresh = true;
  readonly #changed: () => void;
  #address?: string;
  #obstacle: Obstacle;
  #seeThrough?: boolean;

  constructor(image: HTMLImageElement, changed: () => void) {
    this.source = image;
    this.#changed = changed;
  }

  get seeThrough(): boolean {
    this.#seeThrough ??= hasHoles(thumbnail(this.source));
    return this.#seeThrough;
  }

  check(): Obstacle {
    const image = this.source;
    if (!image.complete) {
      this.#address = undefined;
      return WAITING;
    }
    if (!image.currentSrc && !image.src) return { reason: "no-backdrop" };
    if (image.currentSrc !== this.#address) this.#inspect(image.currentSrc);
    return this.#obstacle;
  }

  async #inspect(address: string): Promise<void> {
    const image = this.source;
    this.#address = address;
    this.#obstacle = WAITING;
    this.#seeThrough = undefined;
    const [decoded, animated, shapeless] = await Promise.all([
      // It also refuses images that are merely large.
      image.decode().then(
        () => true,
        () => image.naturalWidth > 0,
      ),
      isAnimated(image).catch(() => false),
      hasNoRatio(image).catch(() => false),
    ]);
    if (address !== this.#address) return;
    this.#obstacle = decoded ? (animated || shapeless ? unreadable() : undefined) : BROKEN;
    this.fresh = true;
    this.#changed();
  }

  /** The browser draws it at the window's resolution, which settles orientation, profiles, vectors and size. */
  send({ texture }: Target, rect: Rect, shown: Rect): void {
    const context = scratchContext(shown.width, shown.height);
    context.imageSmoothingEnabled = !/pixelated|crisp/.test(getComputedStyle(this.source).imageRendering);
    context.drawImage(this.source, rect.x - shown.x, rect.y - shown.y, rect.width, rect.height);
    texture.upload(context.canvas, shown.width, shown.height);
    context.canvas.width = 0;
  }
}
