import type { Core } from "../core/api";
import { makeCore } from "../core/core";
import { CoreRenderer } from "../core/renderer";
import type { InspectorModule } from "./module";
import { WatchedRenderer } from "./watched-renderer";

/** The module's core, which lets the inspector see each frame that a stage draws with it. */
export class WatchedCore {
  readonly core: Core;
  #renderer?: WatchedRenderer;

  constructor(module: InspectorModule, changed: () => void) {
    this.core = {
      ...makeCore(module),
      createRenderer: (gl) => {
        this.#renderer = new WatchedRenderer(new CoreRenderer(module, gl), module, changed);
        return this.#renderer;
      },
    };
  }

  /** Collects thumbnails that have arrived. True while more are to come. */
  collect(): boolean {
    return this.#renderer?.collect() ?? false;
  }
}
