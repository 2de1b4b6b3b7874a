import type { Rect } from "../../core/types";
import { hasHoles, scratchContext, thumbnail } from "../../dom/pixels";
import type { Target } from "../drawing/upload";
import { BROKEN, type Obstacle, unreadable, WAITING } from "../trouble";
import type { Feed } from "./feed";

/** An animated PNG is so rare, and a PNG so common, that reading each again would cost more than it mends. */
const STILL_TYPES = /^(jpe?g|png)$/;

/**
 * Whether a canvas would not get what the element shows. It gets only one frame of an animation, which
 * only the file reveals. An SVG with neither size nor `viewBox` claims 300×150, but fills whatever box it gets.
 */
async function defiesCopy({
  currentSrc: address,
  crossOrigin,
  naturalWidth,
  naturalHeight,
}: HTMLImageElement) {
  const { pathname, origin: home } = new URL(address);
  const [timing] = performance.getEntriesByName(address) as { contentType?: string }[];
  const type = (timing?.contentType || pathname).toLowerCase().match(/(?<=^image\/)\w+|(?<=\.)\w+$/)?.[0];
  const sizeless = !naturalWidth || (naturalWidth === 300 && naturalHeight === 150);
  if ((type === "svg" && sizeless) || type === "gif" || /\.apng$/.test(pathname)) return true;
  const closed = crossOrigin === null && home !== origin && home !== "null";
  if (closed || STILL_TYPES.test(`${type}`)) return false;
  const file = await (await fetch(address, { cache: "force-cache" })).blob();
  return file.type.includes("svg")
    ? /<(animate|set\b)|@keyframes/.test(await file.text())
    : /^GIF8|ANIM|acTL|ftypavis/.test(await file.slice(0, 1024).text());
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
    // So that it is decoded by the first frame.
    this.check();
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
    const [decoded, defies] = await Promise.all([
      // It also refuses images that are merely large.
      image.decode().then(
        () => true,
        () => image.naturalWidth > 0,
      ),
      defiesCopy(image).catch(() => false),
    ]);
    if (address !== this.#address) return;
    this.#obstacle = decoded ? (defies ? unreadable() : undefined) : BROKEN;
    this.fresh = true;
    this.#changed();
  }

  /** The browser draws it at the window's resolution, which settles orientation, profiles, vectors and size. */
  send({ texture }: Target, rect: Rect, needed: Rect): Rect {
    const context = scratchContext(needed.width, needed.height);
    context.imageSmoothingEnabled = !/pixelated|crisp/.test(getComputedStyle(this.source).imageRendering);
    context.drawImage(this.source, rect.x - needed.x, rect.y - needed.y, rect.width, rect.height);
    texture.upload(context.canvas, needed.width, needed.height);
    context.canvas.width = 0;
    return needed;
  }
}
