// Which of a backdrop's canvases the glass can be drawn in.

import type { BackdropLayer } from "../../backdrop/layer";
import { warnOnce } from "../../dom/warnings";
import type { Page } from "../../observe/survey";
import { placeCanvas } from "./canvas-place";

/** A page sizes its canvas a little after layout does, so a misfit counts once it has lasted this long. */
const PATIENCE_MS = 500;

const misfits = new WeakMap<BackdropLayer, { lasted?: true }>();

export interface InlineRequest {
  readonly stage: Element;
  /** The backdrop's media. */
  readonly layers: readonly BackdropLayer[];
  /** Asks for a frame. */
  wake(): void;
}

export function webgl2Of({ capture }: BackdropLayer): WebGL2RenderingContext | undefined {
  return capture?.context?.drawArraysInstanced && (capture.context as WebGL2RenderingContext);
}

function onceLasting(misfit: string | undefined, layer: BackdropLayer, wake: () => void): string | undefined {
  if (!misfit) {
    misfits.delete(layer);
  } else if (!misfits.has(layer)) {
    const record: { lasted?: true } = {};
    misfits.set(layer, record);
    setTimeout(() => {
      record.lasted = true;
      wake();
    }, PATIENCE_MS);
  }
  return misfits.get(layer)?.lasted && misfit;
}

/** A canvas that has not been painted yet has no fault. */
function faultOf(layer: BackdropLayer, page: Page | undefined, wake: () => void): string | undefined {
  const gl = webgl2Of(layer);
  if (layer.capture?.transferred) return "has been transferred to an OffscreenCanvas";
  if (!gl) return layer.capture?.context && "has no WebGL2 context";
  if (gl.isContextLost()) return undefined;
  const { alpha, premultipliedAlpha } = layer.capture?.attributes ?? {};
  if (alpha && !premultipliedAlpha) return "has premultipliedAlpha: false";
  const { drawingBufferFormat: format = gl.RGBA8 } = gl as { drawingBufferFormat?: number };
  if (format !== gl.RGBA8 && format !== gl.RGB8) return "has a format other than RGBA8";
  if (gl.drawingBufferWidth < gl.canvas.width) return "is larger than the GPU allows";
  return page && onceLasting(placeCanvas(page, layer, gl).misfit, layer, wake);
}

/** The last canvas with a WebGL2 context, or else the last. Gives nothing, and warns, if that will not do. */
export function chooseCanvas(
  { stage, layers, wake }: InlineRequest,
  page: Page | undefined,
  current: BackdropLayer | undefined,
): BackdropLayer | undefined {
  const canvases = layers.filter(({ capture }) => capture).reverse();
  const layer = canvases.find(webgl2Of) ?? canvases[0];
  const fault = layer ? faultOf(layer, page, wake) : layers.length > 0 && "is missing";
  if (fault) warnOnce(stage, `update="inline" is ignored: the backdrop's canvas ${fault}.`);
  // With no page, a new canvas cannot be checked.
  return !fault && (page || layer === current) ? layer : undefined;
}
