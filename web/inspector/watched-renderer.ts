import type {
  CardRecord,
  Frame,
  Measurement,
  Plan,
  Renderer,
  StageView,
  Stats,
  Texture,
  WorkArea,
} from "../core/api";
import type { CoreRenderer } from "../core/renderer";
import type { Rect } from "../dom/rect";
import type { InspectorModule } from "./module";

/** Delegates to a renderer, and tells the inspector of its draws. */
export class WatchedRenderer implements Renderer {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  readonly #inner: CoreRenderer;
  readonly #module: InspectorModule;
  readonly #changed: () => void;
  #whole: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(inner: CoreRenderer, module: InspectorModule, changed: () => void) {
    this.gl = inner.gl;
    this.maxSize = inner.maxSize;
    this.#inner = inner;
    this.#module = module;
    this.#changed = changed;
    module._inspector_watch(inner.connection.handle);
  }

  /** Collects thumbnails that have arrived. True while more are to come. */
  collect(): boolean {
    const { connection } = this.#inner;
    if (!connection.handle || this.gl.isContextLost()) return false;
    connection.enter();
    return this.#module._inspector_collect(performance.now()) !== 0;
  }

  chooseWorkArea(view: StageView): WorkArea {
    const area = this.#inner.chooseWorkArea(view);
    this.#whole = { ...area.rect, x: 0, y: 0 };
    return area;
  }

  /** The thumbnails and some techniques show the backdrop beyond the cards. */
  sight(): Rect {
    return this.#whole;
  }

  /** It waits for the compiler, so that each draw that the inspector sees has its passes. */
  draw(): boolean | undefined {
    const { connection } = this.#inner;
    connection.enter();
    this.#module._inspector_before_draw(connection.handle, performance.now());
    try {
      return this.#inner.draw();
    } finally {
      this.#module._inspector_after_draw(connection.handle, performance.now());
      this.#changed();
    }
  }

  dispose(): void {
    const { connection } = this.#inner;
    if (!connection.handle) return;
    connection.enter();
    this.#module._inspector_forget_stage();
    this.#inner.dispose();
    this.#changed();
  }

  get stats(): Stats {
    return this.#inner.stats;
  }

  createTexture(): Texture {
    return this.#inner.createTexture();
  }

  setCards(cards: readonly CardRecord[]): void {
    this.#inner.setCards(cards);
  }

  compile(frame: Frame): boolean {
    return this.#inner.compile(frame);
  }

  compileAhead(): void {
    this.#inner.compileAhead();
  }

  plan(frame: Frame): Plan {
    return this.#inner.plan(frame);
  }

  invalidate(): void {
    this.#inner.invalidate();
  }

  measure(): Promise<Measurement[]> {
    return this.#inner.measure();
  }

  readContrast(index: number): Promise<number | undefined> {
    return this.#inner.readContrast(index);
  }

  snapshot(): Promise<ImageData> {
    return this.#inner.snapshot();
  }
}
