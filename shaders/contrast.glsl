// Keeps a pixel's luminance below or above a grey. It reads no other pixel and no earlier frame, so it cannot lag,
// pump or flicker. `amount` fades it out: 1 keeps the limit, and 0 changes nothing.
//
// A colour's level is the root mean square of its encoded channels. For a grey that is exact. A strong colour is up to
// a quarter lighter than its level says, but its level is then so far from white that the curve leaves more room.
uniform vec4 uLuma;  // Each channel's share of luminance in the frame's colour space.
#define kLuma uLuma.rgb

// The share of a level that must go, given its reciprocal. Levels under a knee stay. The rest bend away smoothly, and
// 1 lands on the limit while still rising, so shapes keep their light and shade right up to white.
float excess(float reciprocal, float limit) {
  float knee = 0.42 * limit;
  float above = max(1.0 - knee * reciprocal, 0.0) / (1.0 - knee);
  return above * above * (1.0 - limit);
}

// Scaling all channels alike keeps the hue.
vec3 darken(vec3 color, float lightest, float amount) {
  return color * (1.0 - amount * excess(inversesqrt(dot(kLuma, color * color) + 1e-9), lightest));
}

// Near enough to sRGB's curve to keep hues, with no pow. A bare square would turn dark brown by 16°.
const float kToe = 0.08;
vec4 toLight(vec4 color) { return color * (color + kToe) / (1.0 + kToe); }
vec3 fromLight(vec3 light) { return sqrt(light * (1.0 + kToe) + 0.25 * kToe * kToe) - 0.5 * kToe; }

// Mixing white into RGB turns blue violet, by 20°. So it is mixed into the cone responses of Oklab, with square roots
// in place of its cube roots.
vec3 lighten(vec3 color, float darkest, float amount) {
  const mat3 kToCones = mat3(0.412, 0.212, 0.088, 0.536, 0.681, 0.282, 0.052, 0.107, 0.63);
  const mat3 kFromCones = mat3(4.077, -1.268, -0.004, -3.308, 2.609, -0.704, 0.231, -0.341, 1.708);
  vec4 light = toLight(vec4(color, darkest));
  float depth = max(1.0 - sqrt(dot(kLuma, light.rgb)), 1e-5);
  vec3 cones = kToCones * light.rgb;
  vec3 paler = mix(sqrt(cones), vec3(1.0), amount * excess(1.0 / depth, 1.0 - sqrt(light.a)));
  return fromLight(clamp(light.rgb + kFromCones * (paler * paler - cones), 0.0, 1.0));
}
