import type { CoreModule } from "./module";
import type { Rect, Texture } from "./types";

// Versions are unique among textures, and wrap where a float stops counting.
let lastVersion = 0;

/** A picture that the browser uploads and the core samples. */
export class UploadedTexture implements Texture {
  readonly id: number;
  width = 0;
  height = 0;
  version = 0;
  bottomFirst = false;
  #mipmapped = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #tables: CoreModule["GL"];
  readonly #live: Set<UploadedTexture>;

  constructor(module: CoreModule, gl: WebGL2RenderingContext, live: Set<UploadedTexture>) {
    this.#gl = gl;
    this.#tables = module.GL;
    this.#live = live.add(this);
    this.id = module.GL.getNewId(module.GL.textures);
    module.GL.textures[this.id] = gl.createTexture();
    this.#bind(gl.LINEAR);
    // Uploading a video that has no frame yet does nothing, and must leave a texture that can be used.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  upload(source: TexImageSource, width: number, height: number, webgl?: WebGLContextAttributes): void {
    const gl = this.#gl;
    this.#bind(gl.LINEAR);
    this.#mipmapped = false;
    // With a drawing buffer's own row order and channels the browser copies it, and otherwise draws it.
    this.bottomFirst = !!webgl;
    const format = webgl && !webgl.alpha ? gl.RGB : gl.RGBA;
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, this.bottomFirst);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    // Chromium copies a video once less for RGBA than for RGBA8.
    gl.texImage2D(gl.TEXTURE_2D, 0, format, format, gl.UNSIGNED_BYTE, source);
    this.width = width;
    this.height = height;
    lastVersion = (lastVersion % 2 ** 24) + 1;
    this.version = lastVersion;
  }

  fitTo(rect: Pick<Rect, "width" | "height">): void {
    if (this.#mipmapped || !(Math.min(this.width / rect.width, this.height / rect.height) > 1.5)) return;
    this.#bind(this.#gl.LINEAR_MIPMAP_NEAREST);
    this.#gl.generateMipmap(this.#gl.TEXTURE_2D);
    this.#mipmapped = true;
  }

  get bytes(): number {
    return Math.round(4 * this.width * this.height * (this.#mipmapped ? 4 / 3 : 1));
  }

  dispose(): void {
    if (!this.#live.delete(this)) return;
    this.#gl.deleteTexture(this.#tables.textures[this.id] ?? null);
    this.#tables.textures[this.id] = null;
  }

  #bind(filter: GLenum): void {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#tables.textures[this.id] ?? null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  }
}
