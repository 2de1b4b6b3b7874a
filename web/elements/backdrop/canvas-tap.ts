// Hears a page paint its canvas, which no event reports, by wrapping the painting methods of that one context.

import { listen } from "../../dom/nodes";

const KINDS = ["2d", "webgl2", "webgl", "webgpu", "bitmaprenderer"];
const PAINTS =
  /^(draw(Image|Arrays|Elements|Range)|fill|stroke|clear(Rect|Buffer|$)|putImage|transferFrom|getCurrentTexture)/;

type Context = Partial<WebGLRenderingContext> & Record<string, unknown>;

const listeners = new WeakMap<Context, (() => void) | undefined>();

/** Only for a canvas that has a context: asking a new one would choose its kind. */
function contextOf(canvas: HTMLCanvasElement): Context | undefined {
  let context: unknown;
  // Libraries log the error event of a wrong guess.
  const guessing = new AbortController();
  listen(canvas, "webglcontextcreationerror", (event) => event.stopImmediatePropagation(), guessing.signal);
  try {
    for (const kind of KINDS) context ??= canvas.getContext(kind);
  } catch {
    // It was handed to an OffscreenCanvas.
  }
  guessing.abort();
  return context as Context | undefined;
}

export interface CanvasKind {
  readonly context?: Context;
  /** Its pixels can still be read once they have been shown. */
  readonly keeps: boolean;
  readonly webgl?: WebGLContextAttributes;
}

export function kindOf(canvas: HTMLCanvasElement): CanvasKind {
  const context = contextOf(canvas);
  const webgl = (context?.getParameter && context.getContextAttributes?.()) ?? undefined;
  return { context, webgl, keeps: webgl?.preserveDrawingBuffer ?? !context?.getCurrentTexture };
}

/** Calls `listener` as soon as a script that painted the canvas has returned. With none, it stops. */
export function tapCanvas({ context }: CanvasKind, listener?: () => void): void {
  if (!context || !(listener || listeners.has(context))) return;
  const tapped = listeners.has(context);
  listeners.set(context, listener);
  if (tapped) return;
  let due = false;
  const report = () => {
    due = false;
    listeners.get(context)?.();
  };
  for (const name in context) {
    const paint = PAINTS.test(name) && context[name];
    if (typeof paint !== "function") continue;
    context[name] = (...values: unknown[]) => {
      // A draw into one of the page's own framebuffers leaves the canvas as it was.
      if (!due && !context.getParameter?.(context.FRAMEBUFFER_BINDING as number)) {
        due = true;
        queueMicrotask(report);
      }
      return paint.apply(context, values);
    };
  }
}
