// Leaded panes that tile: a normal map, or the tint image that goes with it.
uniform vec4 uNormals;
in vec2 vUv;
out vec4 fragment;

const float kCells = 6.0;
const float kTurn = 6.2831853;

vec3 random(vec2 cell) {
  uvec2 wrapped = uvec2(cell + kCells) % uint(kCells);
  uvec3 hash = (wrapped.x * 7u + wrapped.y * 131u + 17u) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  hash = (hash ^ hash >> 15) * 0x27d4eb2fu;
  return vec3(hash >> 16) / 65535.0;
}

vec2 seedOf(vec2 cell) { return cell + 0.15 + 0.7 * random(cell).xy; }

void main() {
  vec2 point = vUv * kCells;
  vec2 own = floor(point);
  for (int i = 0; i < 9; ++i) {
    vec2 cell = floor(point) + vec2(i % 3 - 1, i / 3 - 1);
    if (distance(point, seedOf(cell)) < distance(point, seedOf(own))) own = cell;
  }
  vec2 seed = seedOf(own);
  float toLead = 9.0;
  vec2 bulge = vec2(0.0);
  for (int i = 0; i < 25; ++i) {
    if (i == 12) continue;
    vec2 other = seedOf(own + vec2(i % 5 - 2, i / 5 - 2));
    vec2 outward = normalize(other - seed);
    float away = dot(0.5 * (other + seed) - point, outward);
    toLead = min(toLead, away);
    bulge += outward * exp(-14.0 * away);
  }

  vec3 pane = random(own);
  vec2 wave = vUv * kTurn;
  vec2 ripple = sin(wave * 17.0 + 2.2 * sin(wave.yx * 7.0) + pane.xy * kTurn);
  vec2 normal = clamp(0.6 * (pane.xy - 0.5) + 0.12 * ripple - 0.7 * bulge, -1.0, 1.0);

  // Amber, rose, sea green, cobalt and near-clear, each paler towards the middle of its pane.
  const vec3 kColors[5] = vec3[](vec3(1.0, 0.72, 0.25), vec3(1.0, 0.42, 0.5), vec3(0.3, 0.9, 0.85),
                                 vec3(0.42, 0.58, 1.0), vec3(0.95, 0.9, 0.85));
  vec3 tint = mix(vec3(1.0), kColors[int(pane.z * 4.999)], 0.5 + 0.4 * exp(-6.0 * toLead));
  tint *= mix(0.6, 1.0, smoothstep(0.008, 0.022, toLead));
  fragment = vec4(uNormals.x > 0.0 ? vec3((normal * 127.0 + 128.0) / 255.0, 1.0) : tint, 1.0);
}
