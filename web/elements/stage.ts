import { type Core, GRAB_MODES, KERNELS } from "../core/types";
import { scratchContext } from "../dom/pixels";
import {
  amount,
  BaseElement,
  checkAttribute,
  flag,
  keyword,
  reflectAll,
  replayProperties,
} from "./attributes";
import { Director } from "./director";
import type { GlassRenderer, StageStats } from "./events";

const ATTRIBUTES = {
  scene: flag,
  paused: flag,
  update: keyword(["auto", "manual"]),
  glass: keyword(["auto", "css"]),
  grab: keyword(GRAB_MODES),
  kernel: keyword(KERNELS),
  iterations: amount(10, 3, true),
  spread: amount(1, 0.6),
};
const NAMES = Object.keys(ATTRIBUTES);

/**
 * Draws the glass of every `<frost-card>` inside it, over a backdrop.
 *
 * @tag frost-stage
 * @slot - Cards and any other content.
 * @slot backdrop - An `img`, `video` or `canvas`, or a wrapper around one.
 * @attr {boolean} scene - The built-in 3D scene is the backdrop.
 * @attr {boolean} paused - Stops the scene's clock.
 * @attr {"auto" | "manual"} update - `manual` reads a canvas backdrop only at `invalidate()`.
 * @attr {"auto" | "css"} glass - `css` forces CSS glass.
 * @attr {"auto" | "shared" | "per-card"} grab - Whether glass sees the glass beneath it.
 * @attr {"gaussian" | "cone" | "separable"} kernel - The blur. Only `gaussian` follows `--frost-blur`.
 * @attr {number} iterations - Passes of the `cone` kernel, 0–10.
 * @attr {number} spread - Growth of the `cone` kernel's offset with each pass, 0–1.
 * @fires {CustomEvent<RendererChangeDetail>} frost-rendererchange - The kind of glass, or the reason for it, changed.
 */
export class FrostStage extends BaseElement {
  /** @internal */
  static readonly observedAttributes = NAMES;

  declare scene: boolean;
  declare paused: boolean;
  declare update: "auto" | "manual";
  declare glass: "auto" | "css";
  declare grab: "auto" | "shared" | "per-card";
  declare kernel: "gaussian" | "cone" | "separable";
  declare iterations: number;
  declare spread: number;

  readonly #director: Director = new Director(this);

  static {
    reflectAll(FrostStage.prototype, ATTRIBUTES);
    // The inspector draws with its own build of the core. Null returns to the shared one.
    Object.defineProperty(FrostStage.prototype, Symbol.for("frostpane.useCore"), {
      value(this: FrostStage, core: Core | null) {
        this.#director.useCore(core);
      },
    });
  }

  /** Resolves once the stage shows glass of either kind, or is found hidden. It never rejects. */
  get ready(): Promise<void> {
    return this.#director.status.ready;
  }

  /** Which kind of glass the stage shows. */
  get renderer(): GlassRenderer {
    return this.#director.status.renderer;
  }

  /** Running totals of the work done, and the memory now held. */
  get stats(): StageStats {
    return this.#director.surface.stats;
  }

  /** Reads backdrop and layout again, and follows running animations. A canvas is read during the call. */
  invalidate(): void {
    this.#director.invalidate();
  }

  /** A PNG of backdrop and glass, without HTML. Under CSS glass it rejects with the reason as its message. */
  async snapshot(): Promise<Blob> {
    const pixels = await this.#director.snapshot();
    const context = scratchContext(pixels.width, pixels.height, true);
    context.putImageData(pixels, 0, 0);
    return new Promise((resolve, reject) => {
      context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("limit"))));
    });
  }

  /** @internal */
  connectedCallback(): void {
    replayProperties(this, NAMES);
    this.#director.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#director.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    checkAttribute(this, ATTRIBUTES, name, text);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "frost-stage": FrostStage;
  }
}
