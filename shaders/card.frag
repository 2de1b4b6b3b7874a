// One part of a card. Features that no card of the draw has are compiled out.
#define PASSED in
#include "card_shared.glsl"
#include "window.glsl"
#include "screen_position.glsl"
#include "shape.glsl"
#include "optics.glsl"

out vec4 fragment;

// -0.5 to 0.5, fixed to the card so that it does not crawl.
float noise() {
#if GRAIN
  uvec2 cell = uvec2(ivec2(floor(vLocal * vSize.w)));
  uint hash = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca77u;
  hash = (hash ^ hash >> 15) * 0xc2b2ae3du;
  return float(int(hash >> 16)) / 65535.0 - 0.5;
#else
  // The R2 sequence: too regular for grain, but even, which suits dither, and cheap.
  return fract(dot(vLocal, vec2(0.7548777, 0.5698403))) - 0.5;
#endif
}

float clipCoverage(vec2 point) {
#if CLIPPED
  // Edges further than a few windows away would cost the sum its precision.
  vec4 box = clamp(vClip, point.xyxy - 2.0 * vSigma.w - 4.0, point.xyxy + 2.0 * vSigma.w + 4.0);
  return clamp(0.5 - roundBox(point - 0.5 * (box.xy + box.zw), 0.5 * (box.zw - box.xy), vSigma.w).z, 0.0, 1.0);
#else
  return 1.0;
#endif
}

#if SHADOW_PART
void main() {
  float outside = clamp(0.5 + outline(vLocal, 0.0).z * vSize.w, 0.0, 1.0);
  float spread = max(vShadow.y, 1e-3);
  float alpha = vShadow.x * shadowFalloff(outline(vLocal - vec2(0.0, vShadow.z), spread).z, spread);
  fragment = vec4(0.0, 0.0, 0.0, alpha * outside * vSize.z * clipCoverage(grabPoint()));
}
#else
#include "frost.glsl"
#include "finish.glsl"
#include "content.glsl"

#if STAIN
uniform sampler2D uBump, uStain;
uniform vec4 uStretched;

// The built-in textures tile at a fixed size; a page's own are stretched over the card.
vec2 textureUv(float stretched) { return vLocal / (stretched > 0.0 ? vSize.xy : vec2(320.0)); }
#endif

// `shift` is in the card's units.
vec3 seenAt(vec2 point, vec2 shift) {
#if STAIN || LENS
  point = mirrored(point + mat2(vJacobian) * shift);
#endif
  return frostAt(point);
}

vec3 stained(vec3 color) {
#if STAIN
  vec4 stain = texture(uStain, textureUv(uStretched.y));
  color *= 1.0 + (stain.rgb - stain.a) * vStain.y;
#endif
  return color;
}

void main() {
  vec2 point = grabPoint();
  float alpha = vSize.z * clipCoverage(point);
  vec2 shift = vec2(0.0);
#if STAIN
  // A normal map's green points up.
  shift = (texture(uBump, textureUv(uStretched.x)).xy * 255.0 - 128.0) / 127.0 * vec2(1.0, -1.0) * vStain.x;
#endif

#if RIM
  vec3 edge = outline(vLocal, 0.0);
  float pixel = pixelAcross(edge);
  alpha *= clamp(0.5 - edge.z / pixel, 0.0, 1.0);
  vec3 lens = outline(vLocal, lensRadius(vOptics.x, vSize.xy));
  float curve = lensCurve(lens, vOptics.x);
#endif

#if LENS
  vec2 bend = lensBend(lens, curve, vOptics.y);
#if DISPERSION
  vec2 split = lensSplit(bend, vOptics.z);
  vec3 behind = vec3(seenAt(point, shift + bend - 2.0 * split).r, seenAt(point, shift + bend - split).g,
                     seenAt(point, shift + bend).b);
#else
  vec3 behind = seenAt(point, shift + bend);
#endif
#else
  vec3 behind = seenAt(point, shift);
#endif
  float limited = nearContent();
  vec3 color = finish(stained(behind), vTint, vGrade, limited);

#if HIGHLIGHT
  float sheen = rimSheen(lens, curve) * vOptics.w;
  // The sheen goes no further than the contrast limits allow.
  float towards = sheen > 0.0 ? mix(1.0, vGrade.w, limited) : vGrade.z * limited;
  color = mix(color, vec3(towards), abs(sheen));
  color = litByRim(color, dot(color, kLuma), rimLine(edge, pixel) * vOptics.w, rimGlint(edge));
#endif

#if PROBE
  // sRGB and Display P3 decode as ((c + 0.055) / 1.055)^2.4. Each luminance is stored as the grey that has it.
  vec2 luminances = kLuma * mat2x3(pow(color + 0.055, vec3(2.4)), pow(behind + 0.055, vec3(2.4)));
  fragment = vec4(pow(luminances, vec2(1.0 / 2.4)) - 0.055, 0.0, 1.0);
#else
  // The eye finds bands in the dark. Elsewhere dither would only add error.
  float dither = 0.98 / 255.0 * clamp(2.25 - 6.0 * dot(color, kLuma), 0.0, 1.0);
  fragment = vec4(clamp(color + noise() * (GRAIN == 1 ? max(vGrade.y, dither) : dither), 0.0, 1.0), 1.0) * alpha;
#endif
#if CHECKERBOARD
  ivec2 block = ivec2(gl_FragCoord.xy) / 4;
  if (((block.x + block.y) & 1) == 1) discard;
#endif
}
#endif
