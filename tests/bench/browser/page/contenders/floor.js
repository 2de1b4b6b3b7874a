// What no WebGL glass can start without: a context, and one trivial program that has drawn.
import { useProgram } from "../program.js";

const VERTEX = "#version 300 es\nvoid main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0; }";
const FRAGMENT = "#version 300 es\nout lowp vec4 color; void main() { color = vec4(1); }";

export async function mount({ stage }) {
  const gl = document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
  stage.append(gl.canvas);
  useProgram(gl, VERTEX, FRAGMENT);
  gl.drawArrays(gl.POINTS, 0, 1);
  return {};
}
