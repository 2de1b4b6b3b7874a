import type { Texture } from "./api";
import type { Connection } from "./connection";

/** A picture that the browser uploads and the core owns. */
export class UploadedTexture implements Texture {
  /** Its GL name in the module, or 0 once disposed of. */
  #name: number;
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#name = connection.enter()._fp_texture_create(connection.handle);
  }

  static nameOf(texture: Texture | undefined): number {
    return texture ? (texture as UploadedTexture).#name : 0;
  }

  upload(source: TexImageSource, width: number, height: number, webgl?: WebGLContextAttributes): void {
    const { gl, handle } = this.#connection;
    if (!handle || !this.#name) return;
    const module = this.#connection.enter();
    // With a drawing buffer's own row order and channels the browser copies it, and otherwise draws it.
    const bottomFirst = !!webgl;
    const format = webgl && !webgl.alpha ? gl.RGB : gl.RGBA;
    gl.bindTexture(gl.TEXTURE_2D, module.GL.textures[this.#name]);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, bottomFirst);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      // Chromium copies a video once less for RGBA than for RGBA8.
      gl.texImage2D(gl.TEXTURE_2D, 0, format, format, gl.UNSIGNED_BYTE, source);
    } finally {
      // They would apply to the core's upload of its cards too.
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
    module._fp_texture_uploaded(handle, this.#name, width, height, bottomFirst);
  }

  dispose(): void {
    if (this.#name) this.#connection.enter()._fp_texture_destroy(this.#connection.handle, this.#name);
    this.#name = 0;
  }
}
