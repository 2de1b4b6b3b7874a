// Borrows a page's WebGL2 context, and gives it back as it was.
//
// Asking for a binding or a switch costs nothing. Asking for the blend function, say, waits for the GPU process, so
// such state is asked for once, and from then on the page's own calls that set it are noted.

import { intercept } from "../../dom/intercept";

type Undo = () => void;
type Gl = WebGL2RenderingContext;
type Call = readonly [method: string, values: readonly unknown[]];

/** `Device::kTextureUnits`. */
const TEXTURE_UNITS = 9;
const SWITCHES = [
  "BLEND",
  "CULL_FACE",
  "DEPTH_TEST",
  "DITHER",
  "RASTERIZER_DISCARD",
  "SAMPLE_ALPHA_TO_COVERAGE",
  "SAMPLE_COVERAGE",
  "SCISSOR_TEST",
  "STENCIL_TEST",
] as const;
const PIXEL_STORE_DEFAULTS = Object.entries({
  PACK_ALIGNMENT: 4,
  PACK_ROW_LENGTH: 0,
  PACK_SKIP_PIXELS: 0,
  PACK_SKIP_ROWS: 0,
  UNPACK_ALIGNMENT: 4,
  UNPACK_ROW_LENGTH: 0,
  UNPACK_SKIP_PIXELS: 0,
  UNPACK_SKIP_ROWS: 0,
  UNPACK_FLIP_Y_WEBGL: 0,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0,
  UNPACK_COLORSPACE_CONVERSION_WEBGL: 0x9244, // BROWSER_DEFAULT_WEBGL
}) as [keyof Gl, number][];
const NOTED =
  /^(activeTexture|blend(Func|Equation)|colorMask|clearColor|drawBuffers|readBuffer|pixelStorei|(begin|end|pause|resume)TransformFeedback)/;

/** Hears the calls of one context. Libraries put methods on the context itself that go round its prototype. */
export function interceptContext(
  gl: Gl,
  names: RegExp,
  listener: (...call: Call) => void,
  signal: AbortSignal,
): void {
  for (const holder of [gl, Object.getPrototypeOf(gl) as Gl])
    intercept(holder, names, (receiver, ...call) => receiver === gl && listener(...call), signal);
}

/** Gives the object these properties, and returns how to undo that. */
function assignFor(object: object, properties: Record<string, unknown>): Undo {
  const old = Object.keys(properties).map((name) => [name, Reflect.get(object, name)]);
  Object.assign(object, properties);
  return () => Object.assign(object, Object.fromEntries(old));
}

export class PageState {
  /** The calls that are being made are ours. */
  borrowed = false;
  readonly #gl: Gl;
  /** The last call that set each piece of state. Empty until that has been asked for. */
  readonly #calls = new Map<unknown, Call>();

  constructor(gl: Gl, signal: AbortSignal) {
    this.#gl = gl;
    interceptContext(gl, NOTED, (...call) => !this.borrowed && this.#calls.size && this.#note(call), signal);
  }

  /** For when the page may have set state unheard. */
  forget(): void {
    this.#calls.clear();
  }

  /** Runs `work` with the state that the core expects, and the canvas as the framebuffer. */
  readonly borrow = <Result>(work: () => Result): Result => {
    if (this.borrowed) return work();
    const gl = this.#gl;
    this.borrowed = true;
    // Emscripten keeps notes on the context and its canvas, and the page may be built with it too.
    const undos = [
      assignFor(gl, {
        currentProgram: null,
        currentPixelPackBufferBinding: 0,
        currentPixelUnpackBufferBinding: 0,
      }),
      assignFor(gl.canvas, { GLctxObject: undefined }),
    ];
    try {
      if (!gl.isContextLost()) {
        this.#borrowBindings(undos);
        this.#borrowNoted(undos);
        this.#borrowTextureUnits(undos);
      }
      return work();
    } finally {
      for (const undo of undos.reverse()) undo();
      this.borrowed = false;
    }
  };

  #note(call: Call): void {
    const gl = this.#gl;
    const [method, values] = call;
    // These two belong to a framebuffer, and only the canvas's matters.
    if (method === "drawBuffers" && gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)) return;
    if (method === "readBuffer" && gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)) return;
    this.#calls.set(
      method === "pixelStorei" ? values[0] : method.replace(/Separate|^.*(?=TransformFeedback)/, ""),
      call,
    );
  }

  #ask(): void {
    const gl = this.#gl;
    const get = (name: string) => gl.getParameter(gl[name as keyof Gl] as number);
    const feeds = get("TRANSFORM_FEEDBACK_ACTIVE") && !get("TRANSFORM_FEEDBACK_PAUSED");
    const calls: Call[] = [
      ["activeTexture", [get("ACTIVE_TEXTURE")]],
      [
        "blendFuncSeparate",
        ["SRC_RGB", "DST_RGB", "SRC_ALPHA", "DST_ALPHA"].map((name) => get(`BLEND_${name}`)),
      ],
      ["blendEquationSeparate", [get("BLEND_EQUATION_RGB"), get("BLEND_EQUATION_ALPHA")]],
      ["colorMask", get("COLOR_WRITEMASK")],
      ["clearColor", get("COLOR_CLEAR_VALUE")],
      ["drawBuffers", [[get("DRAW_BUFFER0")]]],
      ["readBuffer", [get("READ_BUFFER")]],
      [feeds ? "resumeTransformFeedback" : "endTransformFeedback", []],
      ...PIXEL_STORE_DEFAULTS.map(([name]): Call => ["pixelStorei", [gl[name], get(name)]]),
    ];
    for (const call of calls) this.#note(call);
  }

  /** Each of these three sets defaults, and appends what undoes that and any change that the core may make. */
  #borrowBindings(undos: Undo[]): void {
    const gl = this.#gl;
    const swap = <Value>(old: Value, value: Value, set: (value: Value) => void) => {
      if (old !== value) set(value);
      undos.push(() => set(old));
    };
    for (const name of SWITCHES)
      swap(gl.isEnabled(gl[name]), false, (on) => gl[on ? "enable" : "disable"](gl[name]));
    swap(gl.getParameter(gl.VERTEX_ARRAY_BINDING), null, (array) => gl.bindVertexArray(array));
    for (const target of ["PIXEL_PACK_BUFFER", "PIXEL_UNPACK_BUFFER"] as const)
      swap(gl.getParameter(gl[`${target}_BINDING`]), null, (buffer) => gl.bindBuffer(gl[target], buffer));
    for (const target of ["DRAW_FRAMEBUFFER", "READ_FRAMEBUFFER"] as const)
      swap(gl.getParameter(gl[`${target}_BINDING`]), null, (bound) => gl.bindFramebuffer(gl[target], bound));

    const viewport = gl.getParameter(gl.VIEWPORT) as [number, number, number, number];
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    // One that was deleted while in use goes when another takes its place.
    const lasts = program && !gl.getProgramParameter(program, gl.DELETE_STATUS);
    undos.push(
      () => gl.viewport(...viewport),
      () => gl.useProgram(lasts ? program : null),
      assignFor(gl, { unpackColorSpace: gl.drawingBufferColorSpace }),
    );
  }

  #borrowNoted(undos: Undo[]): void {
    const gl = this.#gl;
    if (!this.#calls.size) this.#ask();
    for (const [state, [method, values]] of this.#calls) {
      if (state !== "TransformFeedback") {
        undos.push(() => Reflect.apply(gl[method as "flush"], gl, values));
      } else if (/^(begin|resume)/.test(method)) {
        gl.pauseTransformFeedback();
        // It can resume only once its program is back.
        undos.unshift(() => gl.resumeTransformFeedback());
      }
    }
    undos.push(() => gl.bindFramebuffer(gl.FRAMEBUFFER, null));
    for (const [name, value] of PIXEL_STORE_DEFAULTS) gl.pixelStorei(gl[name] as number, value);
    gl.colorMask(true, true, true, true);
    gl.drawBuffers([gl.BACK]);
    gl.readBuffer(gl.BACK);
  }

  #borrowTextureUnits(undos: Undo[]): void {
    const gl = this.#gl;
    for (let unit = TEXTURE_UNITS - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
      const sampler = gl.getParameter(gl.SAMPLER_BINDING);
      if (sampler) gl.bindSampler(unit, null);
      undos.push(() => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, texture);
        if (sampler) gl.bindSampler(unit, sampler);
      });
    }
  }
}
