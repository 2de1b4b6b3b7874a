import { CARD_FLOATS } from "./types";

/** Emscripten's table of GL names and contexts. */
interface GlTables {
  readonly textures: (WebGLTexture | null)[];
  getNewId(table: unknown[]): number;
  registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
  makeContextCurrent(handle: number): void;
  deleteContext(handle: number): void;
}

/** The C boundary, as src/wasm/boundary.hpp declares and explains it. */
export interface CoreModule {
  readonly GL: GlTables;
  readonly HEAPU8: Uint8Array<ArrayBuffer>;
  _fp_cards(count: number, floatsEach: number): number;
  _fp_numbers(): number;
  _fp_stage_create(): number;
  _fp_stage_destroy(stage: number): void;
  _fp_stage_draw(stage: number, cardCount: number): number;
  _fp_stage_prepare(stage: number, cardCount: number): number;
  _fp_stage_stats(stage: number): number;
  _fp_read_snapshot(stage: number, cardCount: number): number;
  _fp_read_measurements(stage: number): number;
  _fp_read_ready(stage: number, read: number): number;
  _fp_read_take(stage: number, read: number): number;
  _fp_cards_extent(cardCount: number): number;
  _fp_drag_create(x: number, y: number, pointerX: number, pointerY: number, time: number): number;
  _fp_drag_destroy(drag: number): void;
  _fp_drag_follow(drag: number, pointerX: number, pointerY: number, time: number): number;
  _fp_drag_glide(drag: number, time: number): number;
  _fp_drag_release(drag: number, time: number): number;
}

/** The buffer that carries a frame in and results out. A view dies when memory grows, so keep none. */
export function numbers(module: CoreModule): Float64Array {
  const address = module._fp_numbers();
  return new Float64Array(module.HEAPU8.buffer, address, 32);
}

/** Copies the cards' records in, and gives their count. */
export function writeCards(module: CoreModule, cards: Float32Array): number {
  const count = cards.length / CARD_FLOATS;
  const address = module._fp_cards(count, CARD_FLOATS);
  if (!address) throw new RangeError(`The core cannot take ${count} cards.`);
  new Float32Array(module.HEAPU8.buffer, address, cards.length).set(cards);
  return count;
}
