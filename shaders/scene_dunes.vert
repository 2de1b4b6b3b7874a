// Ridges of sand, farthest first. Each is a sheet that falls from its crest to just behind the ridge in front.
#include "scene_vertex.glsl"

// Along the ridge, with a peak at each whole number; below the crest; the spine's bend; below the peaks.
out vec4 vSand;
out vec4 vSunny;
out vec3 vShady;

#define LAST_RIDGE 7.0
// How far a sheet leans toward the eye as it falls.
#define LEAN 0.2

// A ridge's depth, the length of one of its dunes, and its seed. Far dunes are larger, or they would vanish.
vec3 ridgeAt(float ridge) {
  float depth = 1.3 * pow(1.56, ridge);
  return vec3(depth, 1.25 * pow(0.81, ridge) * depth, ridge * 2.4 + 0.6);
}

// In dunes, as are the next two.
float drift(float along, float seed) { return 0.3 * sin(seed * 2.1) + 0.15 * sin(along * 2.3 + seed); }

// The crest's height, and how far that is below the peaks.
vec2 crestAt(float along, float seed) {
  float hollow = fract(along) * 2.0 - 1.0;
  float swell = sin(along * 1.9 + seed * 1.7 + 0.25 * sin(CLOCK * 11.0 + seed));
  float dip = (1.0 - hollow * hollow) * (0.075 + 0.02 * swell);
  return vec2(0.075 + 0.048 * swell - dip, dip);
}

// How far a sheet falls from `top` before the ridge in front hides it. Both unknowns settle in a few steps.
float fallInSight(vec3 top, float span, vec3 front) {
  vec3 sight = top - uEye.xyz;
  float fall = 0.0;
  float along = (uEye.x - sight.x / sight.z * front.x) / front.y;
  for (int i = 0; i < 6; ++i) {
    along = (uEye.x - sight.x / (sight.z + fall * LEAN) * front.x) / front.y - drift(along, front.z);
    float slope = (crestAt(along, front.z).x * front.y - uEye.y) / front.x;
    fall = max((sight.y + slope * sight.z) / (1.0 - LEAN * slope), 0.0);
  }
  return fall / span + 0.005;
}

void main() {
  vec3 grid = gridPoint();
  float ridge = LAST_RIDGE - grid.z;
  float far = ridge / LAST_RIDGE;
  vec3 own = ridgeAt(ridge);
  float depth = own.x, span = own.y, seed = own.z;
  // A whole number of columns a dune puts a vertex on every peak.
  float along = (grid.x - uGrid.x * 0.5) / floor(uGrid.x * span / depth / 3.4);
  vec2 crest = crestAt(along, seed);
  float x = (along + drift(along, seed)) * span;
  vec3 top = vec3(x, crest.x * span, -depth);

  // The first row is the fringe.
  float lift = 1.0 - min(grid.y, 1.0);
  float foot = 0.42 - 0.16 * far;
  float row = max(grid.y - 1.0, 0.0) / (uGrid.y - 1.0);
  if (ridge > 0.0) row = min(row, sqrt(fallInSight(top, span, ridgeAt(ridge - 1.0)) / foot));
  float below = row * row * foot;
  place(top + vec3(0.0, lift * FRINGE_PIXELS * uEye.w * depth - below * span, below * span * LEAN));

  vSand = vec4(along, below, along * 1.3 + seed + 0.5 * sin(CLOCK * 9.0 + seed), below + crest.y);
  float towardSun = bell(vec2((x / depth - SUN.x) * 2.8, 0.0));
  float haze = skyHeat(vec2(x / depth, 0.02)) - 0.08;
  float fog = far * far * far * 0.85;
  float sunny = mix(0.52 + 0.4 * towardSun - below * 1.9, haze + 0.06, fog);
  float shady = mix(0.06 + 0.3 * far + 0.08 * towardSun - below * 0.55, haze - 0.08, fog);
  vSunny = vec4(dusk(sunny), 1.0 - lift);
  vShady = dusk(shady) + vec3(0.0, 0.14, 0.22) * (1.0 - towardSun) * (1.0 - fog) * (1.0 - row);
}
