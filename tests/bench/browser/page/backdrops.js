// Each backdrop is `{ element, paint }`; `paint(slide)` is there if the page must repaint it every frame.
import { coverBox } from "./layout.js";

async function loadPhoto() {
  const element = Object.assign(new Image(), { src: "photo.jpg", draggable: false });
  await element.decode();
  return element;
}

function stageSizedCanvas() {
  const size = { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
  return Object.assign(document.createElement("canvas"), size);
}

const PAN_VERTEX = `uniform vec4 box; attribute vec2 corner; varying vec2 uv;
  void main() { uv = corner; gl_Position = vec4((box.xy + corner * box.zw) * vec2(2, -2) + vec2(-1, 1), 0, 1); }`;
const PAN_FRAGMENT = `uniform sampler2D photo; varying highp vec2 uv;
  void main() { gl_FragColor = texture2D(photo, uv); }`;

export const BACKDROPS = {
  image: async () => ({ element: await loadPhoto() }),

  scene: async () => ({ element: null }),

  async video() {
    const element = Object.assign(document.createElement("video"), {
      src: "film.mp4",
      muted: true,
      loop: true,
    });
    await element.play();
    return { element };
  },

  async canvas() {
    const [photo, element] = [await createImageBitmap(await loadPhoto()), stageSizedCanvas()];
    const context = element.getContext("2d", { alpha: false });
    const paint = (slide) => {
      const { x, y, width, height } = coverBox(photo, element.width, element.height, slide);
      context.drawImage(photo, x, y, width, height);
    };
    return { element, paint };
  },

  async webgl() {
    const [photo, element] = [await loadPhoto(), stageSizedCanvas()];
    const gl = element.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, PAN_VERTEX],
      [gl.FRAGMENT_SHADER, PAN_FRAGMENT],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, photo);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    const box = gl.getUniformLocation(program, "box");
    const paint = (slide) => {
      const { x, y, width, height } = coverBox(photo, element.width, element.height, slide);
      gl.uniform4f(
        box,
        x / element.width,
        y / element.height,
        width / element.width,
        height / element.height,
      );
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    };
    return { element, paint };
  },
};
