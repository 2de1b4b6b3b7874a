import createModule from "#wasm/inspector-core.mjs";
import deflatedWasm from "#wasm/inspector-core.wasm";
import { instantiate } from "../core/instantiate";
import type { CoreModule } from "../core/module";
import type { GlyphCell } from "./glyphs";

/** Left, top, right and bottom, in the canvas's pixels. */
export type Edges = readonly [number, number, number, number];

/** What the C++ asks of the page, as src/inspector/host.hpp explains it. */
interface Host {
  read(setting: string): number;
  write(setting: string, value: number): void;
  perform(action: string): void;
  describe(text: string, edges: Edges, focused: boolean): void;
  glyphAdvance(character: number, size: number): number;
  drawGlyph(character: number, size: number, cell: GlyphCell, coverage: Uint8Array): void;
}

/** The core, and src/inspector/exports.cpp. */
export interface InspectorModule extends CoreModule {
  host: Host;
  _inspector_open(): void;
  _inspector_watch(renderer: number): void;
  _inspector_before_draw(stage: number, now: number): void;
  _inspector_after_draw(stage: number, now: number): void;
  _inspector_forget_stage(): void;
  _inspector_collect(now: number): number;
  _inspector_draw(width: number, height: number, pixelRatio: number, seconds: number): number;
  _inspector_pointer(x: number, y: number, down: boolean): void;
  _inspector_scroll(pixels: number): void;
  _inspector_key(key: number, down: boolean): void;
  _inspector_editing(): number;
}

/** A fresh instance, whose memory goes when the inspector closes. */
export function startModule(): Promise<InspectorModule> {
  return instantiate(createModule, deflatedWasm) as Promise<InspectorModule>;
}
