import { create } from "../dom/nodes";
import { sheetsFor } from "../dom/sheets";
import css from "./panel.css";

const LABEL = "Inspector. Arrow keys move, Space chooses or takes hold of a slider, and Escape closes.";

/** The panel's elements. It has a canvas of its own above the page, so that HTML never covers it. */
export class Panel {
  readonly canvas = create("canvas", {
    tabIndex: 0,
    role: "application",
    ariaLabel: LABEL,
  });
  readonly gl: WebGL2RenderingContext;
  readonly #frame = create("aside", {
    id: "inspector",
    ariaLabel: "Inspector",
  });
  readonly #problem = create("p", { role: "alert" });
  readonly #opener = document.activeElement;

  constructor() {
    const gl = this.canvas.getContext("webgl2", { antialias: false, depth: false, alpha: false });
    if (!gl) throw new Error("it needs WebGL2");
    this.gl = gl;
    const root = this.#frame.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = sheetsFor(this.#frame, css);
    root.append(this.canvas, this.#problem);
    for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, () => this.report(""));
  }

  /** Calls `resized` whenever `fit` would do something else, until the signal. */
  show(resized: () => void, signal: AbortSignal): void {
    document.body.append(this.#frame);
    this.canvas.focus({ preventScroll: true });
    window.addEventListener("resize", resized, { signal });
    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchPixelRatio, { once: true, signal });
      resized();
    };
    watchPixelRatio();
  }

  /** Gives the canvas one pixel for each of the screen's. */
  fit(): void {
    const room = this.#frame.getBoundingClientRect();
    for (const side of ["width", "height"] as const) {
      const pixels = Math.max(Math.floor(room[side] * devicePixelRatio), 1);
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
      this.canvas.style[side] = `${pixels / devicePixelRatio}px`;
    }
  }

  report(problem: string): void {
    this.#problem.textContent = problem;
  }

  remove(): void {
    const hadFocus = document.activeElement === this.#frame;
    this.#frame.remove();
    // Otherwise the browser counts the context until it is collected.
    this.gl.getExtension("WEBGL_lose_context")?.loseContext();
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }
}
