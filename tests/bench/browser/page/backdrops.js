// Each backdrop is `{ element, paint }`; `paint(slide)` is there if the page must repaint it every frame.
import { coverBox } from "./layout.js";
import { useProgram } from "./program.js";
import { threeScene } from "./three-scene.js";

/** In CSS pixels. */
const MAP = { tile: 256, travel: 400 };

async function loadPhoto(src = "photo.jpg") {
  const element = Object.assign(new Image(), { src, draggable: false });
  await element.decode();
  return element;
}

function stageSizedCanvas() {
  const size = { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
  return Object.assign(document.createElement("canvas"), size);
}

function box(css, ...children) {
  const element = document.createElement("div");
  element.style.cssText = css;
  element.append(...children);
  return element;
}

/** One square of a picture that is `columns` tiles wide, as a file of its own. */
async function mapTile(photo, column, row, columns) {
  const [canvas, side] = [new OffscreenCanvas(MAP.tile, MAP.tile), photo.naturalWidth / columns];
  canvas.getContext("2d").drawImage(photo, column * side, row * side, side, side, 0, 0, MAP.tile, MAP.tile);
  const tile = await loadPhoto(URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg" })));
  tile.style.cssText = `position: absolute; left: ${column * MAP.tile}px; top: ${row * MAP.tile}px;
    width: ${MAP.tile}px; height: ${MAP.tile}px`;
  return tile;
}

const PAN_VERTEX = `uniform vec4 box; attribute vec2 corner; varying vec2 uv;
  void main() { uv = corner; gl_Position = vec4((box.xy + corner * box.zw) * vec2(2, -2) + vec2(-1, 1), 0, 1); }`;
const PAN_FRAGMENT = `uniform sampler2D photo; varying highp vec2 uv;
  void main() { gl_FragColor = texture2D(photo, uv); }`;

export const BACKDROPS = {
  image: async () => ({ element: await loadPhoto() }),

  scene: async () => ({ element: null }),

  /** The least that a moving canvas can cost, beside which the scene is judged. */
  async blank() {
    const element = stageSizedCanvas();
    const gl = element.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    const paint = (slide) => {
      gl.clearColor(0.5 + slide / 4, 0.3, 0.5, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    };
    return { element, paint };
  },

  three: async () => threeScene(stageSizedCanvas(), await loadPhoto(), { antialias: false }),

  "three-antialias": async () => threeScene(stageSizedCanvas(), await loadPhoto(), { antialias: true }),

  async fade() {
    const photos = await Promise.all([loadPhoto(), loadPhoto("second-photo.jpg")]);
    for (const photo of photos) photo.className = "backdrop";
    photos[1].animate(
      { opacity: [0.05, 0.95] },
      { duration: 2000, direction: "alternate", iterations: Infinity },
    );
    return { element: box("", ...photos) };
  },

  async map() {
    const photo = await loadPhoto();
    const [columns, rows] = [innerWidth + MAP.travel, innerHeight].map((side) => Math.ceil(side / MAP.tile));
    const tiles = Array.from({ length: columns * rows }, (_, index) =>
      mapTile(photo, index % columns, Math.floor(index / columns), columns),
    );
    const pane = box("position: absolute; will-change: transform", ...(await Promise.all(tiles)));
    const paint = (slide) => {
      pane.style.transform = `translateX(${Math.round((-MAP.travel * (slide + 1)) / 2)}px)`;
    };
    return { element: box("overflow: hidden", pane), paint };
  },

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
    const program = useProgram(gl, PAN_VERTEX, PAN_FRAGMENT);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, photo);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    const place = gl.getUniformLocation(program, "box");
    const paint = (slide) => {
      const { x, y, width, height } = coverBox(photo, element.width, element.height, slide);
      gl.uniform4f(
        place,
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
