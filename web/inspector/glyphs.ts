// The browser draws ImGui's glyphs, in the page's typeface and at the screen's own resolution.

import { scratchContext } from "../dom/pixels";

export interface GlyphCell {
  readonly inset: number;
  readonly width: number;
  readonly height: number;
  readonly stride: number;
}

export const fontAt = (size: number) => `500 ${size}px Geist, system-ui, sans-serif`;

let pen: CanvasRenderingContext2D | undefined;

function penFor(size: number): CanvasRenderingContext2D {
  pen ??= scratchContext(256, 256, { willReadFrequently: true });
  return Object.assign(pen, { font: fontAt(size), fillStyle: "#fff", textRendering: "geometricPrecision" });
}

export function glyphAdvance(character: number, size: number): number {
  return penFor(size).measureText(String.fromCodePoint(character)).width;
}

export function drawGlyph(character: number, size: number, cell: GlyphCell, coverage: Uint8Array): void {
  const { inset, width, height, stride } = cell;
  const context = penFor(size);
  // ImGui moves the pen by whole pixels, so the glyph is centred in its rounded advance.
  const slack = width - 2 * inset - glyphAdvance(character, size);
  context.clearRect(0, 0, width, height);
  context.fillText(String.fromCodePoint(character), inset + slack / 2, Math.round(height / 2 + 0.35 * size));
  const { data } = context.getImageData(0, 0, width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) coverage[y * stride + x] = data[4 * (y * width + x) + 3];
  }
}
