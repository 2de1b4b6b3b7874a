// The half of a sphere that the eye sees, as rings about the line of sight. The last ring is its fringe.
#include "scene_vertex.glsl"

// For each orb: its centre and radius, then its axis and its place in the palette.
uniform vec4 uOrbs[16];

// With opacity in w.
out vec4 vNormal;
flat out vec4 vAxis;
flat out float vSwirl;

void main() {
  vec3 grid = gridPoint();
  vec4 orb = uOrbs[int(grid.z) * 2];
  vAxis = uOrbs[int(grid.z) * 2 + 1];
  vSwirl = CLOCK * 17.0 + vAxis.w * 40.0;

  float lift = step(uGrid.y, grid.y);
  float tilt = (grid.y - lift) / (uGrid.y - 1.0) * 1.570796;
  float around = grid.x / uGrid.x * 6.283185;
  vNormal = vec4(vec2(cos(around), sin(around)) * sin(tilt), cos(tilt), 1.0 - lift);

  // Leaning it toward the eye keeps it round at the edge of a wide lens.
  vec3 sight = orb.xyz - uEye.xyz;
  vec2 across = vNormal.xy * (orb.w - lift * FRINGE_PIXELS * uEye.w * sight.z);
  place(uEye.xyz + (sight + vec3(across, 0.0)) * (1.0 + vNormal.z * orb.w / sight.z));
}
