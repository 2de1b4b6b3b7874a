// Half of the planet's rings.
#include "scene_vertex.glsl"

#define NEAR_HALF uGrid.z

uniform vec4 uOrbs[2];

// From the planet's centre, in its radii.
out vec3 vOffset;
out vec3 vColor;

void main() {
  vec2 grid = gridPoint().xy / uGrid.xy;
  vec3 axis = uOrbs[1].xyz;
  vec3 right = normalize(vec3(axis.y, -axis.x, 0.0));
  float around = (grid.x + NEAR_HALF) * 3.141593;
  vOffset = (right * cos(around) + cross(axis, right) * sin(around)) * mix(1.28, 2.72, grid.y);
  place(uOrbs[0].xyz + vOffset * uOrbs[0].w);
  float warmth = smoothstep(-2.2, 1.6, vOffset.x + 0.4 * sin(around * 2.0 + CLOCK * 14.0));
  vColor = mix(vec3(0.1, 0.85, 1.1), dusk(0.5 + warmth * 0.6 - grid.y * 0.36) + vec3(0.14, 0.12, 0.1), min(warmth * 1.8, 1.0));
}
