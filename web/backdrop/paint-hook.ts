// Hears a page paint its canvas, which no event reports.

import { intercept } from "../dom/intercept";
import { listen } from "../dom/nodes";

/** The name of each kind of context, and of its class. */
const KINDS = {
  "2d": "CanvasRenderingContext2D",
  webgl2: "WebGL2RenderingContext",
  webgl: "WebGLRenderingContext",
  webgpu: "GPUCanvasContext",
  bitmaprenderer: "ImageBitmapRenderingContext",
};
export const PAINTS =
  /^(draw(Image|Arrays|Elements|Range|Focus)|(fill|stroke)(Rect|Text)?$|clear(Rect|Buffer|$)|blit|putImage|reset$|transferFrom|getCurrentTexture)/;

export type CanvasContext = Partial<WebGL2RenderingContext> & {
  getCurrentTexture?: unknown;
  getConfiguration?(): object;
};

/**
 * Only for a canvas that is known to have a context: asking a new one would choose its kind. Gives nothing for a
 * canvas that has been handed to a worker.
 */
export function existingContext(canvas: HTMLCanvasElement): CanvasContext | undefined {
  let context: unknown;
  // Libraries log the error event of a wrong guess.
  const guessing = new AbortController();
  listen(canvas, "webglcontextcreationerror", (event) => event.stopImmediatePropagation(), guessing.signal);
  try {
    for (const kind of Object.keys(KINDS)) context ??= canvas.getContext(kind);
  } catch {
    // It was handed to an OffscreenCanvas.
  }
  guessing.abort();
  return context as CanvasContext | undefined;
}

/**
 * Calls `painted` as soon as a script that painted the canvas has returned, until `signal` aborts. The page may
 * have made the context already, or not yet, so every kind is listened to until one paints this canvas.
 * Gives a function that makes a call that is due at once.
 */
export function hookPainting(
  canvas: HTMLCanvasElement,
  painted: (context: CanvasContext) => void,
  signal: AbortSignal,
): () => void {
  const classes = canvas.ownerDocument.defaultView as unknown as Record<string, { prototype: CanvasContext }>;
  const hooks = Object.values(KINDS).map(() => new AbortController());
  const stopAllBut = (kept?: AbortController) => {
    // Each `abort()` makes an exception, and this runs at every paint.
    for (const hook of hooks) if (hook !== kept && !hook.signal.aborted) hook.abort();
  };
  signal.addEventListener("abort", () => stopAllBut());

  let due: (() => void) | undefined;
  const flush = () => due?.();
  Object.values(KINDS).forEach((name, index) => {
    const onCall = (context: CanvasContext) => {
      // A draw into one of the page's own framebuffers leaves the canvas as it was.
      if (due || context?.canvas !== canvas || context.getParameter?.(context.FRAMEBUFFER_BINDING as number))
        return;
      due = () => {
        due = undefined;
        stopAllBut(hooks[index]);
        if (!signal.aborted) painted(context);
      };
      queueMicrotask(flush);
    };
    const prototype = classes?.[name]?.prototype;
    if (prototype) intercept(prototype, PAINTS, onCall, hooks[index].signal);
  });
  return flush;
}

/**
 * Chromium puts off clearing a buffer that has been shown until the next draw or read, and does not count a blit as
 * a draw. Our read would then wipe what the page has blitted. Clearing a draw buffer that the canvas lacks changes
 * nothing, but has that clear done first.
 */
export function protectBlits(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const prototype = canvas.ownerDocument.defaultView?.WebGL2RenderingContext?.prototype;
  const clearFirst = (gl: WebGL2RenderingContext) => {
    if (gl?.canvas === canvas && !gl.getParameter(gl.FRAMEBUFFER_BINDING))
      gl.clearBufferfv(gl.COLOR, 1, [0, 0, 0, 0]);
  };
  if (prototype) intercept(prototype, /^blitFramebuffer$/, clearFirst, signal);
}
