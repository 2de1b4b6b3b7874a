// An image's loading and decoding, which start before WebGL glass has loaded.

import type { BackdropState } from "../decide/facts";
import { listen } from "../dom/nodes";
import { isForeign, readHead } from "./image-head";
import type { BackdropMedia, Interest } from "./source";

/** `decode()` also refuses images that are merely large. */
const isDecodable = (image: HTMLImageElement): Promise<boolean> =>
  image.decode().then(
    () => true,
    () => image.naturalWidth > 0,
  );

export class ImageLoading implements BackdropMedia {
  readonly picture: HTMLImageElement;
  version = 0;
  /** The start of its file, read only for WebGL glass. A new object for each file. */
  file?: { readonly head: string | undefined };
  readonly #changed: () => void;
  #wanted = false;
  #alone = true;
  /** The request that `#state` and `file` are of. */
  #inspected?: { readonly address: string; readonly crossOrigin: string | null };
  #state: BackdropState = "loading";

  constructor(image: HTMLImageElement, changed: () => void, signal: AbortSignal) {
    this.picture = image;
    this.#changed = changed;
    const reloaded = () => {
      // The page's own listener may revoke a `blob:` address.
      this.state();
      this.renew();
    };
    listen(image, "load error", reloaded, signal);
  }

  /** Says that it has other pixels. */
  renew(): void {
    this.version++;
    this.#changed();
  }

  state(): BackdropState {
    const image = this.picture;
    if (!image.complete) {
      this.#inspected = undefined;
      return "loading";
    }
    if (!image.currentSrc && !image.src) return "empty";
    if (image.currentSrc !== this.#inspected?.address || image.crossOrigin !== this.#inspected.crossOrigin)
      this.#inspect();
    return this.#state;
  }

  follow({ wanted, alone }: Interest): void {
    this.#alone = alone;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted && !this.file) this.#inspected = undefined;
    // So that it is decoded by the first frame.
    this.state();
  }

  async #inspect(): Promise<void> {
    const image = this.picture;
    const inspected = { address: image.currentSrc, crossOrigin: image.crossOrigin };
    this.#inspected = inspected;
    this.version++;
    // One of many, such as a map's tile, is drawn at once. Waiting would turn the glass over it to CSS and back.
    const stateIf = (decoded: boolean) => (!decoded ? "broken" : isForeign(image) ? "cross-origin" : "ready");
    this.#state = this.#alone ? "loading" : stateIf(image.naturalWidth > 0);
    this.file = undefined;
    const [decoded, file] = await Promise.all([
      this.#alone ? isDecodable(image) : image.naturalWidth > 0,
      this.#wanted && inspected.address ? readHead(image).then((head) => ({ head })) : undefined,
    ]);
    if (inspected !== this.#inspected) return;
    this.#state = stateIf(decoded);
    this.file = file;
    this.#changed();
  }
}
