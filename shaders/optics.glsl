// The lens, the light on the rim and the shadow. `lens` and `edge` are outlines as shape.glsl gives them: the
// outward normal in xy, and the signed distance in z.

// Light strikes the near rim, and comes out again at the far one. Unless a card says otherwise, it is from the top left.
const vec2 kLight = vec2(-0.6, -0.8);

// 0 where the glass is flat, and 1 at its edge.
float lensCurve(vec3 lens, float bevel) { return clamp(1.0 + lens.z / max(bevel, 1e-3), 0.0, 1.0) * step(1e-3, bevel); }

// Where blue looks: the sag of a circular arc that stops short of vertical, where it would alias.
vec2 lensBend(vec3 lens, float curve, float refraction) {
  return lens.xy * refraction * (sqrt(1.0 - 0.84 * curve * curve) - 1.0) / 0.6;
}

// Green bends less than blue by this, and red by twice this.
vec2 lensSplit(vec2 bend, float dispersion) { return bend * 0.15 * dispersion; }

// The share of the way to white that the bevel goes, or to black if negative.
float rimSheen(vec3 lens, float curve, vec2 light) {
  float facing = dot(lens.xy, light);
  return facing * (facing > 0.0 ? 0.25 : 0.1) * curve * curve;
}

// A crisp line with a faint glow inside it, which ends 3 units in: no text comes so near the edge.
float rimLine(vec3 edge, float pixel) {
  float glow = clamp(1.0 + edge.z / 3.0, 0.0, 1.0);
  return max(clamp(0.5 + (edge.z + 1.2) / pixel, 0.0, 1.0), 0.6 * glow * glow);
}

// How much light that line catches.
float rimGlint(vec3 edge, vec2 light) {
  float facing = dot(edge.xy, light);
  return 0.25 + facing * facing * (facing > 0.0 ? 0.75 : 0.55);
}

vec3 litByRim(vec3 color, float luma, float line, float glint) {
  // Where no light glints, pale glass gets a darker line, so that it shows on white.
  float pale = smoothstep(0.75, 1.0, luma);
  return mix(color, min(color * 1.3 + 0.65, 1.0), line * glint) - line * pale * (1.0 - glint) * 0.22;
}

// The share of the shadow's alpha, at a signed distance from its outline.
float shadowFalloff(float away, float spread) {
  float falloff = 1.0 - smoothstep(-spread, spread, away);
  return falloff * (0.25 + 0.75 * falloff);
}
