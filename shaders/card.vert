// An octagon fills a card's flat interior, and a ring around it holds the rim or the shadow.
// Cards that merge are drawn in tiles instead: see BodyTiles.
#define PASSED out
#include "card_shared.glsl"
#include "card_load.glsl"

uniform vec4 uWindowToClip;
uniform vec4 uProbe;  // The target's size, cells in a row, a cell's side.

// Interior and rim must meet with no gap.
invariant gl_Position;

// ComputeScreenPos and ComputeGrabScreenPos differ only in the sign. The fragment divides by w.
vec4 screenPos(vec4 clip) { return vec4(0.5 * (clip.xy * vec2(1.0, uScreen.z) + clip.w), clip.zw); }

// Points go clockwise from the left side of the top left corner, two to a corner.
vec2 outline(int point, bool inner, vec2 size) {
  int corner = (point >> 1) & 3;
  vec2 side = vec2(corner == 1 || corner == 2, corner >= 2);
  float pixel = aYAxis.w;
#if SHADOW_PART
  // The last fifth of the spread is under one level.
  if (!inner) return side * size + (2.0 * side - 1.0) * 0.8 * aShadow.y + aShadow.zw;
  float bevel = 0.0;
  float inset = pixel;
#else
  if (!inner) return side * size + (2.0 * side - 1.0) * pixel;
  float bevel = aOptics.y + aOptics.w > 0.0 ? aOptics.x : 0.0;
  float inset = max(bevel, aOptics.w > 0.0 ? max(pixel + 1.2, 3.0) : pixel);
#endif
  float least = max(inset, lensRadius(bevel, size));
  vec4 spans = SUPERELLIPSE == 1 ? cornerSpans(aExponents) : vec4(1.0);
  vec4 x = max(aRadiiX * spans, least);
  vec4 y = max(aRadiiY * spans, least);
  // Where corners run into each other, the card is all rim.
  vec2 taken = vec2(max(x.x + x.y, x.z + x.w), max(y.x + y.w, y.y + y.z));
  if (any(greaterThan(taken, size + 0.01))) return 0.5 * size;
  vec2 inward = ((point ^ corner) & 1) == 1 ? vec2(x[corner], inset) : vec2(inset, y[corner]);
  return side * size + (1.0 - 2.0 * side) * inward;
}

// Loads the card, and gives the vertex in the window.
#if TILED
vec3 place(vec2 unit) {
  int texel = int(uScreen.w) + 2 * gl_InstanceID;
  vec4 box = tileTexel(texel);
  ivec4 tile = ivec4(tileTexel(texel + 1));
  vCard = tile.x;
  vMembers = tile.yzw;
  loadCard();
  vPoint = mix(box.xy, box.zw, unit);
  vPlane = inverse(mat3(aXAxis.xyz, aYAxis.xyz, aOrigin.xyz)) * vec3(vPoint, 1.0);
  return vec3(vPoint, 1.0);
}
#else
vec3 place(vec2 unit) {
  vCard = int(uScreen.w) + gl_InstanceID;
  loadCard();
  vec2 size = aSize.xy;
#if INTERIOR
  vLocal = outline((gl_VertexID & 1) == 0 ? gl_VertexID >> 1 : 7 - (gl_VertexID >> 1), true, size);
#elif CONTENT_MAP
  vLocal = unit * size + (2.0 * unit - 1.0) * (spanOf(aZoom.w) + 2.0 * kContentTexel) / aSize.w;
#elif PROBE
  vec4 hull = aContent;
  for (int i = 1; i < int(aOrigin.w); ++i) {
    vec4 box = cardTexel(vCard, ContentTexel + i);
    hull = vec4(min(hull.xy, box.xy), max(hull.zw, box.zw));
  }
  vLocal = mix(hull.xy, hull.zw, mix(vec2(0.06), vec2(0.94), unit));
#else
  vLocal = outline(gl_VertexID >> 1, (gl_VertexID & 1) == 0, size);
#endif
  vec3 point = aXAxis.xyz * vLocal.x + aYAxis.xyz * vLocal.y + aOrigin.xyz;
  // On the rasteriser's own grid, so that its rounding does not shift what is interpolated.
  if (point.z > 1e-6) point.xy = round(point.xy / point.z * 16.0) / 16.0 * point.z;
#if PROBE
  point.xy = clamp(point.xy, aClip.xy * point.z, aClip.zw * point.z);
#endif
  return point;
}
#endif

void main() {
  vec2 unit = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec3 point = place(unit);
#if LOCAL
  vContentCount = int(aOrigin.w);
#endif
  vec4 clip = vec4(point.xy * uWindowToClip.xy + uWindowToClip.zw * point.z, 0.0, point.z);
#if PROBE
  vScreenPos = screenPos(vec4(clamp(clip.xy / clip.w, -1.0, 1.0), 0.0, 1.0));
  vec2 cell = vec2(mod(aXAxis.w, uProbe.z), floor(aXAxis.w / uProbe.z));
  gl_Position = vec4((cell + unit) * uProbe.w / uProbe.xy * 2.0 - 1.0, 0.0, 1.0);
#else
  vScreenPos = screenPos(clip);
  gl_Position = clip;
#endif

  vScreenPos.xy = vScreenPos.xy * uGrabToWindow.xy + uGrabToWindow.zw * vScreenPos.w;
#if ONE_TAP
  vScreenPos.xy = vScreenPos.xy * uBlurMap.xy + uBlurMap.zw * vScreenPos.w;
#endif

#if RUNGS && !PROGRESSIVE
  pickRungs(aSigma.z * aSigma.z, vEvenMap, vOddMap, vOddShare);
#endif
}
