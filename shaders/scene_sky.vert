#include "scene_vertex.glsl"

out vec3 vColor;

void main() {
  // It ends just below the farthest dunes' lowest crest.
  vec2 at = gridPoint().xy / uGrid.xy * vec2(2.4, 0.75) - vec2(1.2, 0.05);
  // A faint aurora, opposite the sun.
  float wave = at.y - 0.27 + 0.22 * at.x + 0.035 * sin(at.x * 6.0 + CLOCK * 13.0);
  vColor = dusk(skyHeat(at)) + vec3(-0.05, 0.33, 0.4) * bell(vec2(at.x * 2.8 + 1.8, wave * 11.0));
  place(uEye.xyz + vec3(at, -1.0) * 900.0);
}
