import type { Point, Rect } from "../dom/rect";
import type { Texture } from "./api";
import type { Connection } from "./connection";

function uploadImage(
  gl: WebGL2RenderingContext,
  source: TexImageSource,
  format: number,
  flip: boolean,
  part?: Rect,
): void {
  const settings = [
    [gl.UNPACK_FLIP_Y_WEBGL, Number(flip)],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1],
    [gl.UNPACK_SKIP_PIXELS, part?.x ?? 0],
    [gl.UNPACK_SKIP_ROWS, part?.y ?? 0],
  ];
  for (const [name, value] of settings) gl.pixelStorei(name, value);
  try {
    if (part)
      gl.texImage2D(gl.TEXTURE_2D, 0, format, part.width, part.height, 0, format, gl.UNSIGNED_BYTE, source);
    // Chromium copies a video once less for RGBA than for RGBA8.
    else gl.texImage2D(gl.TEXTURE_2D, 0, format, format, gl.UNSIGNED_BYTE, source);
  } finally {
    // They would apply to the core's upload of its cards too.
    for (const [name] of settings) gl.pixelStorei(name, 0);
  }
}

/** A picture that the browser uploads and the core owns. */
export class UploadedTexture implements Texture {
  /** Its GL name in the module, or 0 once disposed of. */
  #name: number;
  /** Its size and format, as last uploaded. */
  #storage = "";
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#name = connection.enter()._fp_texture_create(connection.handle);
  }

  static nameOf(texture: Texture | undefined): number {
    return texture ? (texture as UploadedTexture).#name : 0;
  }

  upload(
    source: TexImageSource,
    width: number,
    height: number,
    webgl?: WebGLContextAttributes,
    corner?: Point,
  ): void {
    const { gl, handle } = this.#connection;
    if (!handle || !this.#name) return;
    const module = this.#connection.enter();
    // With a drawing buffer's own row order and channels the browser copies it, and otherwise draws it.
    const bottomFirst = !!webgl;
    const format = webgl && !webgl.alpha ? gl.RGB : gl.RGBA;
    gl.bindTexture(gl.TEXTURE_2D, module.GL.textures[this.#name]);
    const storage = `${[width, height, format]}`;
    if (source !== gl.canvas)
      uploadImage(gl, source, format, bottomFirst, corner && { ...corner, width, height });
    // Unlike a blit, these take any canvas's samples, and in Chromium at half the cost.
    else if (storage === this.#storage) gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    else gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, 0, 0, width, height, 0);
    this.#storage = storage;
    module._fp_texture_uploaded(handle, this.#name, width, height, bottomFirst);
  }

  paste(): void {
    this.#connection.enter()._fp_texture_paste(this.#connection.handle, this.#name);
  }

  dispose(): void {
    if (this.#name) this.#connection.enter()._fp_texture_destroy(this.#connection.handle, this.#name);
    this.#name = 0;
  }
}
