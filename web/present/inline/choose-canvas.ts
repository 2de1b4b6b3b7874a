// Which of a backdrop's canvases the glass can be drawn in.

import type { BackdropLayer } from "../../backdrop/layer";
import { warnOnce } from "../../dom/warnings";
import type { Page } from "../../observe/survey";
import { placeCanvas } from "./canvas-place";

/** With fewer pixels than this to a CSS pixel, the edges of glass would be a smear. */
const LEAST_PIXEL_RATIO = 0.5;
/** Libraries round each side of a canvas by itself. The glass may be out of place by half of this many pixels. */
const MOST_STRETCH = 2;

export interface InlineRequest {
  readonly stage: Element;
  /** The backdrop's media. */
  readonly layers: readonly BackdropLayer[];
}

export function webgl2Of({ capture }: BackdropLayer): WebGL2RenderingContext | undefined {
  return capture?.context?.drawArraysInstanced && (capture.context as WebGL2RenderingContext);
}

/** A canvas that has not been painted yet has no fault. */
function faultOf(layer: BackdropLayer, page: Page | undefined): string | undefined {
  const gl = webgl2Of(layer);
  if (layer.capture?.transferred) return "has been transferred to an OffscreenCanvas";
  if (!gl) return layer.capture?.context && "has no WebGL2 context";
  if (gl.isContextLost()) return undefined;
  const { alpha, premultipliedAlpha } = layer.capture?.attributes ?? {};
  if (alpha && !premultipliedAlpha) return "has premultipliedAlpha: false";
  const { drawingBufferFormat: format = gl.RGBA8 } = gl as { drawingBufferFormat?: number };
  if (format !== gl.RGBA8 && format !== gl.RGB8) return "has a format other than RGBA8";
  if (gl.drawingBufferWidth < gl.canvas.width) return "is larger than the GPU allows";
  const { view, stretch } = (page && placeCanvas(page, layer, gl)) ?? {};
  if (!view || stretch === undefined) return undefined;
  if (stretch > MOST_STRETCH) return "is stretched out of its aspect ratio";
  return view.pixelRatio < LEAST_PIXEL_RATIO ? "is shown at more than twice its size" : undefined;
}

/** The last canvas with a WebGL2 context, or else the last. Gives nothing, and warns, if that will not do. */
export function chooseCanvas(
  { stage, layers }: InlineRequest,
  page: Page | undefined,
  current: BackdropLayer | undefined,
): BackdropLayer | undefined {
  const canvases = layers.filter(({ capture }) => capture).reverse();
  const layer = canvases.find(webgl2Of) ?? canvases[0];
  const fault = layer ? faultOf(layer, page) : layers.length > 0 && "is missing";
  if (fault) warnOnce(stage, `update="inline" is ignored: the backdrop's canvas ${fault}.`);
  // With no page, a new canvas cannot be checked.
  return !fault && (page || layer === current) ? layer : undefined;
}
