// Ridges of sand, nearest first. Each is a sheet that falls from its crest to behind the ridge in front.
#include "scene_vertex.glsl"

// Along the ridge, with a peak at each whole number; below the crest; the spine's bend; below the peaks.
out vec4 vSand;
out vec4 vSunny;
out vec3 vShady;

void main() {
  vec3 grid = gridPoint();
  float ridge = grid.z;
  float far = ridge / 7.0;
  float depth = 1.3 * pow(1.56, ridge);
  // In world units. Far dunes are larger, or they would vanish.
  float span = 1.25 * pow(0.81, ridge) * depth;
  // A whole number of columns a dune puts a vertex on every peak.
  float along = (grid.x - uGrid.x * 0.5) / floor(uGrid.x * span / depth / 3.4);
  float seed = ridge * 2.4 + 0.6;
  float x = (along + 0.3 * sin(seed * 2.1) + 0.15 * sin(along * 2.3 + seed)) * span;
  float hollow = fract(along) * 2.0 - 1.0;
  float swell = sin(along * 1.9 + seed * 1.7 + 0.25 * sin(CLOCK * 11.0 + seed));
  float dip = (1.0 - hollow * hollow) * (0.075 + 0.02 * swell);
  float crest = (0.075 + 0.048 * swell - dip) * span;

  float row = grid.y / uGrid.y;
  float below = row * row * (1.0 - FRINGE) * (0.42 - 0.16 * far);
  float lift = row * FRINGE;
  vec3 world = vec3(x, crest - below * span + lift * FRINGE_PIXELS * uEye.w * depth, below * span * 0.2 - depth);
  place(world);

  vSand = vec4(along, below, along * 1.3 + seed + 0.5 * sin(CLOCK * 9.0 + seed), below + dip);
  float towardSun = bell(vec2((x / depth - SUN.x) * 2.8, 0.0));
  float haze = skyHeat(vec2(x / depth, 0.02)) - 0.08;
  float fog = far * far * far * 0.85;
  float sunny = mix(0.52 + 0.4 * towardSun - below * 1.9, haze + 0.06, fog);
  float shady = mix(0.06 + 0.3 * far + 0.08 * towardSun - below * 0.55, haze - 0.08, fog);
  vSunny = vec4(dusk(sunny), 1.0 - lift);
  vShady = dusk(shady) + vec3(0.0, 0.14, 0.22) * (1.0 - towardSun) * (1.0 - fog) * (1.0 - row);
}
