import { scratchContext } from "../dom/pixels";
import type { Rect } from "../dom/rect";
import type { UploadTarget } from "./upload";

/** Uploads the part `needed` of what `paint` draws. Both are in the texture's pixels. */
export function rasterize(
  { texture, colorSpace }: UploadTarget,
  needed: Rect,
  paint: (context: CanvasRenderingContext2D) => void,
): Rect {
  const context = scratchContext(needed.width, needed.height, { colorSpace });
  context.translate(-needed.x, -needed.y);
  paint(context);
  texture.upload(context.canvas, needed.width, needed.height);
  context.canvas.width = 0;
  return needed;
}
