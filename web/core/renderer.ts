import { writeFrame } from "./frame-record";
import { type CoreModule, numbers } from "./module";
import { UploadedTexture } from "./texture";
import type { Frame, Measurement, Renderer, Stats, Texture } from "./types";

// frostpane::Status.
const DONE = 0;
const COMPILING = 1;
const POLL_MS = 4;

export class CoreRenderer implements Renderer {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  /** The stage's handle at the C boundary, or 0 once disposed of. */
  stage: number;
  readonly #module: CoreModule;
  readonly #context: number;
  readonly #textures = new Set<UploadedTexture>();

  constructor(module: CoreModule, gl: WebGL2RenderingContext) {
    this.#module = module;
    this.gl = gl;
    // Flat varyings are the same at every vertex, and Direct3D and Metal emulate "last vertex" slowly.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.#context = module.GL.registerContext(gl, { majorVersion: 2 });
    this.stage = this.enter()._fp_stage_create();
    module._fp_stage_stats(this.stage);
    this.maxSize = numbers(module)[6] ?? 0;
  }

  /** Emscripten has one current context for all stages. */
  enter(): CoreModule {
    this.#module.GL.makeContextCurrent(this.#context);
    return this.#module;
  }

  get stats(): Stats {
    const live = this.#module._fp_stage_stats(this.stage) === DONE;
    const [frames = 0, grabs = 0, blurPasses = 0, drawCalls = 0, textureBytes = 0, own = 0] = live
      ? numbers(this.#module)
      : [];
    let backdropBytes = own;
    for (const texture of this.#textures) backdropBytes += texture.bytes;
    return { frames, grabs, blurPasses, drawCalls, textureBytes, backdropBytes };
  }

  createTexture(): Texture {
    return new UploadedTexture(this.#module, this.gl, this.#textures);
  }

  prepare(frame: Frame): boolean {
    const module = this.enter();
    return module._fp_stage_prepare(this.stage, writeFrame(module, frame)) !== COMPILING;
  }

  draw(frame: Frame): void {
    const module = this.enter();
    const status = module._fp_stage_draw(this.stage, writeFrame(module, frame));
    if (status !== DONE) throw new Error(`The core refused a frame (status ${status}).`);
  }

  async measure(): Promise<Measurement[]> {
    const values = new Float32Array(
      (await this.#finish(this.enter()._fp_read_measurements(this.stage))) ?? [],
    );
    return Array.from({ length: values.length / 4 }, (_, i) => {
      const [index = 0, behind = 0, darkest = 0, lightest = 0] = values.subarray(4 * i);
      return { index, behind, darkest, lightest };
    });
  }

  async snapshot(frame: Frame): Promise<ImageData> {
    const module = this.enter();
    const pixels = await this.#finish(module._fp_read_snapshot(this.stage, writeFrame(module, frame)));
    if (!pixels) throw new Error("context-lost");
    return new ImageData(new Uint8ClampedArray(pixels), frame.output.width, frame.output.height);
  }

  dispose(): void {
    if (!this.stage) return;
    for (const texture of this.#textures) texture.dispose();
    this.enter()._fp_stage_destroy(this.stage);
    this.#module.GL.deleteContext(this.#context);
    this.stage = 0;
  }

  /** Null if the read is refused or its context goes. */
  async #finish(read: number): Promise<ArrayBuffer | null> {
    let ready = 0;
    while (ready === 0) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      ready = this.stage && !this.gl.isContextLost() ? this.enter()._fp_read_ready(this.stage, read) : -1;
    }
    if (ready < 0) return null;
    const module = this.#module;
    const address = module._fp_read_take(this.stage, read);
    const result = module.HEAPU8.slice(address, address + (numbers(module)[0] ?? 0)).buffer;
    // Taking no read frees the result.
    module._fp_read_take(0, 0);
    return result;
  }
}
