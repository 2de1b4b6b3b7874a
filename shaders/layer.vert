// One quad, given by two corners in clip space.
uniform vec4 uQuad;

void main() { gl_Position = vec4(mix(uQuad.xy, uQuad.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0, 1.0); }
