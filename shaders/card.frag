// One part of a card. Features that no card of the draw has are compiled out.
#define PASSED in
#include "card_shared.glsl"
#include "window.glsl"
#include "screen_position.glsl"
#include "shape.glsl"
#include "optics.glsl"
#if TILED
#include "body_member.glsl"
#include "body_shape.glsl"
#endif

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
#if TILED
  float alpha = bodyShadow();
#else
  float outside = clamp(0.5 + ownOutline(vLocal, 0.0).z * vSize.w, 0.0, 1.0);
  float spread = max(vShadow.y, 1e-3);
  float alpha = vShadow.x * shadowFalloff(ownOutline(vLocal - vShadow.zw, spread).z, spread) * outside * vSize.z;
#endif
  fragment = vec4(0.0, 0.0, 0.0, alpha * clipCoverage(grabPoint()));
}
#elif CONTENT_MAP
#include "content.glsl"

// How far one card's contrast limits hold in its body. Blending joins the cards with no crease.
void main() {
  float scale = vSize.w;
  float away = distance(vLocal, clamp(vLocal, vec2(0.0), vSize.xy)) * scale;
  // Every texel that a pixel under the content reads must be 1: those just off the card, and all around the
  // content of a card that is drawn small.
  float hold = 1.0 - smoothstep(0.0, spanOf(vZoom.w), away - 1.5 * kContentTexel);
  float margin = kContentTexel * max(1.0 / scale - 1.0, 0.0);
  fragment = vec4(hold * nearContent(vCard, vLocal, vContent, vContentCount, margin));
}
#else
#include "frost.glsl"
#include "finish.glsl"
#include "glass.glsl"

// `bend` is in the card's units.
vec3 seenAt(Glass glass, vec2 point, vec2 bend, bool rough) {
#if STAIN || LENS || MAGNIFIED
  point = mirrored((point + glass.bump + glass.toWindow * bend) * glass.zoom.z + glass.zoom.xy);
#endif
  return frostAt(point, glass.sigma, glass.zoom.z, rough);
}

void main() {
  vec2 point = grabPoint();
  Glass glass = glassHere();
  float alpha = glass.opacity * clipCoverage(point);
#if RIM
  alpha *= clamp(0.5 - glass.edge.z / glass.pixel, 0.0, 1.0);
  float curve = lensCurve(glass.lens, glass.optics.x);
#endif

#if LENS
  vec2 bend = lensBend(glass.lens, curve, glass.optics.y);
#if DISPERSION
  vec2 split = lensSplit(bend, glass.optics.z);
  // Only where the colours are over a tenth of a pixel apart does each need a look of its own.
  vec2 fringe = glass.toWindow * split;
  vec3 behind = dot(fringe, fringe) < 0.01
                    ? seenAt(glass, point, bend - split, false)
                    : vec3(seenAt(glass, point, bend - 2.0 * split, true).r, seenAt(glass, point, bend - split, true).g,
                           seenAt(glass, point, bend, true).b);
#else
  vec3 behind = seenAt(glass, point, bend, false);
#endif
#else
  vec3 behind = seenAt(glass, point, vec2(0.0), false);
#endif
  vec3 color = finish(STAIN == 1 ? behind * glass.stain : behind, glass.tint, glass.grade, glass.limited);

#if HIGHLIGHT
  float sheen = rimSheen(glass.lens, curve, glass.light) * glass.optics.w;
  // The sheen goes no further than the contrast limits allow.
  float towards = sheen > 0.0 ? mix(1.0, glass.grade.w, glass.limited.y) : glass.grade.z * glass.limited.x;
  color = mix(color, vec3(towards), abs(sheen));
  float line = rimLine(glass.edge, glass.pixel) * glass.optics.w;
  color = litByRim(color, dot(color, kLuma), line, rimGlint(glass.edge, glass.light));
#endif

#if PROBE
  // sRGB and Display P3 decode as ((c + 0.055) / 1.055)^2.4. Each luminance is stored as the grey that has it.
  vec2 luminances = kLuma * mat2x3(pow(color + 0.055, vec3(2.4)), pow(behind + 0.055, vec3(2.4)));
  fragment = vec4(pow(luminances, vec2(1.0 / 2.4)) - 0.055, 0.0, 1.0);
#else
  // The eye finds bands in the dark. Elsewhere dither would only add error.
  float dither = 0.98 / 255.0 * clamp(2.25 - 6.0 * dot(color, kLuma), 0.0, 1.0);
  fragment = vec4(clamp(color + noise() * (GRAIN == 1 ? max(glass.grade.y, dither) : dither), 0.0, 1.0), 1.0) * alpha;
#endif
#if CHECKERBOARD
  ivec2 block = ivec2(gl_FragCoord.xy) / 4;
  if (((block.x + block.y) & 1) == 1) discard;
#endif
}
#endif
