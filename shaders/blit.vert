// One quad for each region, given by two corners in clip space.
uniform vec4 uQuads[96];

void main() {
  vec4 quad = uQuads[gl_InstanceID];
  gl_Position = vec4(mix(quad.xy, quad.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0, 1.0);
}
