import type { BackdropState } from "../decide/facts";
import { listen } from "../dom/nodes";
import { hasHoles, outshinesGlass, scratchContext, thumbnail } from "../dom/pixels";
import type { Rect } from "../dom/rect";
import { describeImageFile, type ImageFile } from "./image-file";
import type { BackdropSource, Interest, SourceListener } from "./source";
import { naturalSize, type UploadTarget } from "./upload";

/** An image is searched for holes at up to this size, which finds a single pixel in one five times as large. */
const SEARCH_SIZE = 1024;

export class ImageSource implements BackdropSource {
  readonly picture: HTMLImageElement;
  readonly rasterized = true;
  version = 0;
  readonly #listener: SourceListener;
  readonly #styled: Element;
  #wanted = false;
  /** The address that `#state`, `#file` and `#opaque` are of. */
  #inspected?: { readonly address: string };
  #state: BackdropState = "loading";
  /** Read only for WebGL glass. */
  #file?: ImageFile;
  #opaque?: boolean;

  /** `styled` is the element that shows the image, as a video does its poster. */
  constructor(
    image: HTMLImageElement,
    listener: SourceListener,
    signal: AbortSignal,
    styled: Element = image,
  ) {
    this.picture = image;
    this.#listener = listener;
    this.#styled = styled;
    const reloaded = () => {
      // The page's own listener may revoke a `blob:` address.
      this.state();
      this.invalidate();
      listener.changed();
    };
    listen(image, "load error", reloaded, signal);
  }

  state(): BackdropState {
    const image = this.picture;
    if (!image.complete) {
      this.#inspected = undefined;
      return "loading";
    }
    if (!image.currentSrc && !image.src) return "empty";
    if (image.currentSrc !== this.#inspected?.address) this.#inspect();
    return this.#state === "ready" && this.#file && !this.#isCopyable(this.#file)
      ? "unreadable"
      : this.#state;
  }

  isOpaque(): boolean {
    const [width, height] = naturalSize(this.picture).map((length) =>
      length && !this.#file?.vector ? Math.min(length, SEARCH_SIZE) : SEARCH_SIZE,
    );
    this.#opaque ??= this.#file?.opaque || !hasHoles(thumbnail(this.picture, width, height));
    return this.#opaque;
  }

  follow({ wanted }: Interest): void {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted && !this.#file) this.#inspected = undefined;
    // So that it is decoded by the first frame.
    this.state();
  }

  invalidate(): void {
    this.version++;
  }

  /** The browser draws it at the screen's resolution, which settles orientation, profiles, vectors and size. */
  upload({ texture, colorSpace }: UploadTarget, rect: Rect, needed: Rect): Rect {
    const context = scratchContext(needed.width, needed.height, { colorSpace });
    context.imageSmoothingEnabled = !/pixelated|crisp/.test(getComputedStyle(this.#styled).imageRendering);
    context.drawImage(this.picture, rect.x - needed.x, rect.y - needed.y, rect.width, rect.height);
    texture.upload(context.canvas, needed.width, needed.height);
    context.canvas.width = 0;
    return needed;
  }

  #isCopyable(file: ImageFile): boolean {
    // The page lays an SVG out anew in a box of another shape, and a canvas stretches it.
    const keepsShape = !file.vector || /cover|contain/.test(getComputedStyle(this.#styled).objectFit);
    return file.copyable && keepsShape && !outshinesGlass(file);
  }

  async #inspect(): Promise<void> {
    const image = this.picture;
    const inspected = { address: image.currentSrc };
    this.#inspected = inspected;
    this.#state = "loading";
    this.#file = this.#opaque = undefined;
    const [decoded, file] = await Promise.all([
      // It also refuses images that are merely large.
      image.decode().then(
        () => true,
        () => image.naturalWidth > 0,
      ),
      this.#wanted && inspected.address ? describeImageFile(image) : undefined,
    ]);
    if (inspected !== this.#inspected) return;
    this.#state = decoded ? "ready" : "broken";
    this.#file = file;
    this.invalidate();
    this.#listener.changed();
  }
}
