import type { BackdropState } from "../decide/facts";
import { listen } from "../dom/nodes";
import { hasHoles, scratchContext, thumbnail } from "../dom/pixels";
import type { Rect } from "../dom/rect";
import type { BackdropSource, SourceListener } from "./source";
import type { UploadTarget } from "./upload";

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

export class ImageSource implements BackdropSource {
  readonly picture: HTMLImageElement;
  readonly rasterized = true;
  version = 0;
  readonly #listener: SourceListener;
  /** The address that `#state` and `#opaque` are of. */
  #address?: string;
  #state: BackdropState = "loading";
  #opaque?: boolean;

  constructor(image: HTMLImageElement, listener: SourceListener, signal: AbortSignal) {
    this.picture = image;
    this.#listener = listener;
    const reloaded = () => {
      this.invalidate();
      listener.changed();
    };
    listen(image, "load error", reloaded, signal);
    // So that it is decoded by the first frame.
    this.state();
  }

  state(): BackdropState {
    const image = this.picture;
    if (!image.complete) {
      this.#address = undefined;
      return "loading";
    }
    if (!image.currentSrc && !image.src) return "empty";
    if (image.currentSrc !== this.#address) this.#inspect(image.currentSrc);
    return this.#state;
  }

  isOpaque(): boolean {
    this.#opaque ??= !hasHoles(thumbnail(this.picture));
    return this.#opaque;
  }

  invalidate(): void {
    this.version++;
  }

  /** The browser draws it at the screen's resolution, which settles orientation, profiles, vectors and size. */
  upload({ texture, colorSpace }: UploadTarget, rect: Rect, needed: Rect): Rect {
    const context = scratchContext(needed.width, needed.height, { colorSpace });
    context.imageSmoothingEnabled = !/pixelated|crisp/.test(getComputedStyle(this.picture).imageRendering);
    context.drawImage(this.picture, rect.x - needed.x, rect.y - needed.y, rect.width, rect.height);
    texture.upload(context.canvas, needed.width, needed.height);
    context.canvas.width = 0;
    return needed;
  }

  async #inspect(address: string): Promise<void> {
    const image = this.picture;
    this.#address = address;
    this.#state = "loading";
    this.#opaque = undefined;
    const [decoded, defies] = await Promise.all([
      // It also refuses images that are merely large.
      image.decode().then(
        () => true,
        () => image.naturalWidth > 0,
      ),
      defiesCopy(image).catch(() => false),
    ]);
    if (address !== this.#address) return;
    this.#state = decoded ? (defies ? "unreadable" : "ready") : "broken";
    this.invalidate();
    this.#listener.changed();
  }
}
