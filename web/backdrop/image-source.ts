import type { BackdropState } from "../decide/facts";
import { hasHoles, outshinesGlass, scratchContext, thumbnail } from "../dom/pixels";
import type { Rect } from "../dom/rect";
import { describeImageFile, type ImageFile } from "./image-file";
import type { ImageLoading } from "./image-loading";
import type { BackdropSource } from "./source";
import { naturalSize, type UploadTarget } from "./upload";

/** An image is searched for holes at up to this size, which finds a single pixel in one five times as large. */
const SEARCH_SIZE = 1024;

export class ImageSource implements BackdropSource {
  readonly picture: HTMLImageElement;
  readonly rasterized = true;
  readonly #loading: ImageLoading;
  readonly #styled: Element;
  /** What `#file` and `#opaque` are of. */
  #described: ImageLoading["file"];
  #file?: ImageFile;
  #opaque?: boolean;

  /** `styled` is the element that shows the image, as a video does its poster. */
  constructor(loading: ImageLoading, styled: Element = loading.picture) {
    this.picture = loading.picture;
    this.#loading = loading;
    this.#styled = styled;
  }

  get version(): number {
    return this.#loading.version;
  }

  state(): BackdropState {
    const state = this.#loading.state();
    if (state !== "ready") return state;
    const { file } = this.#loading;
    if (file !== this.#described) {
      this.#described = file;
      this.#file = file && describeImageFile(this.picture, file.head);
      this.#opaque = undefined;
    }
    return this.#file && !this.#isCopyable(this.#file) ? "unreadable" : "ready";
  }

  isOpaque(): boolean {
    const [width, height] = naturalSize(this.picture).map((length) =>
      length && !this.#file?.vector ? Math.min(length, SEARCH_SIZE) : SEARCH_SIZE,
    );
    this.#opaque ??= this.#file?.opaque || !hasHoles(thumbnail(this.picture, width, height));
    return this.#opaque;
  }

  invalidate(): void {
    this.#loading.version++;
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
}
