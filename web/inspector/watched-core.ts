import { makeCore } from "../core/core";
import type { CoreRenderer } from "../core/renderer";
import type { Core } from "../core/types";
import type { InspectorModule } from "./module";

/** The module's core, which lets the inspector see each frame that a stage draws with it. */
export class WatchedCore {
  readonly core: Core;
  #renderer?: CoreRenderer;
  readonly #module: InspectorModule;

  constructor(module: InspectorModule, changed: () => void) {
    this.#module = module;
    const core = makeCore(module);
    this.core = {
      ...core,
      createRenderer: (gl) => {
        const renderer = core.createRenderer(gl) as CoreRenderer;
        this.#watch(renderer, changed);
        return renderer;
      },
    };
  }

  /** Collects thumbnails that have arrived. True while more are to come. */
  collect(): boolean {
    if (!this.#renderer || this.#renderer.gl.isContextLost()) return false;
    this.#renderer.enter();
    return this.#module._inspector_collect(performance.now()) !== 0;
  }

  #watch(renderer: CoreRenderer, changed: () => void): void {
    const draw = renderer.draw.bind(renderer);
    const dispose = renderer.dispose.bind(renderer);
    this.#renderer = renderer;
    renderer.draw = (frame) => {
      renderer.enter();
      this.#module._inspector_before_draw(renderer.stage, performance.now());
      try {
        draw(frame);
      } finally {
        this.#module._inspector_after_draw(renderer.stage, performance.now());
        changed();
      }
    };
    renderer.dispose = () => {
      renderer.enter();
      this.#module._inspector_forget_stage();
      this.#renderer = undefined;
      dispose();
      changed();
    };
  }
}
