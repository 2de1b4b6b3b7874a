// A stage's canvas and WebGL context, and the page's budget of contexts.

import { loadCore } from "../../core/load";
import type { Core, Rect, Renderer } from "../../core/types";
import { create } from "../../dom/nodes";
import { scratchContext } from "../../dom/pixels";
import { area, bottom, localRect } from "../../dom/rect";
import type { StageStats } from "../events";
import { type Obstacle, WAITING, WASM_BLOCKED } from "../trouble";

/** Chrome on Android keeps 8 and other browsers 16. Past that they kill one, which may be the page's own. */
const maxContexts = () => (navigator.userAgent.includes("Android") ? 6 : 8);
/** Resizing a canvas waits for the GPU, so one that has been resized once keeps this many pixels to spare. */
const SPARE = 128;
const TOTALS = ["frames", "grabs", "blurPasses", "drawCalls"] as const;

export const sharedCore: { core?: Core; blocked?: boolean; loading?: Promise<unknown> } = {};

const live = new Set<Surface>();
const queued = new Set<Surface>();

export class Surface {
  renderer?: Renderer;
  /** A stage takes the context of one with less urgency. */
  urgency = 0;
  /** Another stage has taken its context. */
  evicted = false;

  readonly #layer: Element;
  readonly #changed: () => void;
  readonly #past = { frames: 0, grabs: 0, blurPasses: 0, drawCalls: 0 };
  #ownCore: Core | null = null;
  #canvas?: HTMLCanvasElement;
  #gl?: WebGL2RenderingContext;
  #unsupported = false;

  /** `changed` is called when what `acquire` would answer has changed. */
  constructor(layer: Element, changed: () => void) {
    this.#layer = layer;
    this.#changed = changed;
  }

  get core(): Core | undefined {
    return this.#ownCore ?? sharedCore.core;
  }

  get stats(): StageStats {
    const stats = { ...this.#past, textureBytes: 0, backdropBytes: 0, ...this.renderer?.stats };
    if (this.renderer) for (const name of TOTALS) stats[name] += this.#past[name];
    return stats;
  }

  useCore(core: Core | null): void {
    this.release();
    this.#ownCore = core;
  }

  load(): void {
    if (sharedCore.core || sharedCore.blocked) return;
    sharedCore.loading ??= loadCore().then(
      (core) => Object.assign(sharedCore, { core }),
      () => Object.assign(sharedCore, { blocked: true }),
    );
    sharedCore.loading.then(this.#changed);
  }

  /** Takes a context even before the core has loaded: later, asking would wait for CSS glass to compile. */
  acquire(): Obstacle {
    if (sharedCore.blocked && !this.core) {
      this.release();
      return WASM_BLOCKED;
    }
    if (!this.#gl && !this.#unsupported) {
      if (!this.#makeRoom()) {
        queued.add(this);
        return { reason: "context-limit" };
      }
      this.#open();
    }
    const gl = this.#gl;
    if (!gl) return { reason: "no-webgl2" };
    if (!gl.isContextLost()) this.renderer ??= this.core?.createRenderer(gl);
    // It may also be lost while the renderer is made.
    if (gl.isContextLost()) return { reason: "context-lost" };
    return this.renderer ? undefined : WAITING;
  }

  /** Lays the canvas over `rect`, which is in device pixels from the stage's corner. */
  show(rect: Rect, pixelRatio: number): void {
    const gl = this.#gl as WebGL2RenderingContext;
    const canvas = gl.canvas as HTMLCanvasElement;
    for (const side of ["width", "height"] as const) {
      const spare = canvas[side] - rect[side];
      const roomy = Math.min(rect[side] + SPARE, this.renderer?.maxSize ?? 0);
      if (spare < 0 || spare > 2 * SPARE) canvas[side] = canvas[side] > 1 ? roomy : rect[side];
    }
    // A browser that cannot have this size makes a smaller buffer, and stretches it.
    if (gl.drawingBufferWidth * gl.drawingBufferHeight < area(localRect(canvas)))
      throw new RangeError("The canvas is too large.");
    // GL draws from the bottom left. A transform needs no layout, and is not rounded to CSS pixels.
    const transform = `scale(${1 / pixelRatio}) translate(${rect.x}px,${bottom(rect) - canvas.height}px)`;
    Object.assign(canvas.style, { transform, display: "" });
  }

  hide(): void {
    if (this.#canvas) this.#canvas.style.display = "none";
  }

  release(): void {
    const gl = this.#gl;
    this.#dropRenderer();
    this.#canvas?.remove();
    this.#canvas = this.#gl = undefined;
    // Otherwise the browser counts the context until it is collected.
    if (!gl?.isContextLost()) gl?.getExtension("WEBGL_lose_context")?.loseContext();
    queued.delete(this);
    if (live.delete(this)) Surface.offerContexts();
  }

  /** Lets the stages that wait for a context try again. */
  static offerContexts(): void {
    for (const surface of queued) if (surface.urgency) surface.#changed();
  }

  #makeRoom(): boolean {
    if (live.size < maxContexts()) return true;
    const [least] = [...live].sort((a, b) => a.urgency - b.urgency);
    if (least.urgency >= this.urgency) return false;
    least.release();
    least.evicted = true;
    least.#changed();
    return true;
  }

  #dropRenderer(): void {
    const { stats } = this;
    for (const name of TOTALS) this.#past[name] = stats[name];
    this.renderer?.dispose();
    this.renderer = undefined;
  }

  #open(): void {
    const canvas = create("canvas", { width: 1, height: 1 });
    const listener = (event: Event) => {
      if (canvas !== this.#canvas) return;
      // Without this the context is never restored.
      event.preventDefault();
      this.#dropRenderer();
      this.#changed();
    };
    for (const end of ["lost", "restored"]) canvas.addEventListener(`webglcontext${end}`, listener);
    this.#layer.append(canvas);
    this.#canvas = canvas;
    this.evicted = false;
    queued.delete(this);
    live.add(this);
    try {
      this.#gl = canvas.getContext("webgl2", { antialias: false, depth: false }) ?? undefined;
      // An image is drawn in a 2D canvas, and a page's first one waits for the GPU as a context does.
      scratchContext(1, 1).fillRect(0, 0, 1, 1);
    } catch {
      // Extensions that block canvases throw.
    }
    this.#unsupported = !this.#gl;
    if (this.#unsupported) this.release();
  }
}
