// The blurred backdrop at a point of the window. BlurredGrab::bind sets all of this.
uniform sampler2D uEven, uOdd;
uniform vec4 uAtlasTexels;

#if SOURCE_TAPS
#include "source.glsl"

// BlurPlan::kDirectVariance.
const float kDirectVariance = 4.0 / 3.0;

// Taps::fusedCones, for a variance that may change from pixel to pixel.
vec3 blurSource(vec2 point, float variance, float zoom, bool rough) {
#if MAGNIFIED
  // The taps close up as the picture is enlarged, and read as fine a level as their spacing allows.
  float spacing = min(max(zoom, sqrt(variance / kDirectVariance)), 1.0);
  float level = max(floor(uWindow.z + log2(spacing) + 0.25), 0.0);
  variance /= spacing * spacing;
#else
  float spacing = 1.0;
  float level = uWindow.z;
#endif
#if SOURCE_TAPS == 1
  return sourceAt(point, level);
#else
  vec3 sum = vec3(0.0);
  if (rough) {
    // A turned square, whose corners are evenly spread along each axis.
    vec2 corner = vec2(1.5, 0.5) * spacing * sqrt(variance / 1.25);
    for (int i = 0; i < 4; ++i, corner = vec2(-corner.y, corner.x)) sum += sourceAt(point + corner, level);
    return 0.25 * sum;
  }
  float outer = variance * variance / 16.0;
  float side = outer + 0.5 * variance * (1.0 - 0.5 * variance);
  float offset = spacing * (1.0 + outer / max(side, 1e-6));
  for (int i = 0; i < 9; ++i) {
    vec2 place = vec2(i % 3 - 1, i / 3 - 1);
    vec2 weight = mix(vec2(1.0 - 2.0 * side), vec2(side), abs(place));
    sum += sourceAt(point + place * offset, level) * weight.x * weight.y;
  }
  return sum;
#endif
}
#endif

// `zoom` is the distance in the window between the points that neighbouring pixels see. A `rough` blur of the
// source has the same width from four taps, in place of nine.
vec3 frostAt(vec2 point, float sigma, float zoom, bool rough) {
  float variance = sigma * sigma;
  vec3 color = vec3(0.0);
#if RUNGS
#if PROGRESSIVE
  vec4 vEvenMap, vOddMap;
  float vOddShare;
  pickRungs(variance, vEvenMap, vOddMap, vOddShare);
#endif
  color = spline(uEven, mapBy(vEvenMap, point), uAtlasTexels.xy);
#if RUNGS > 1
  color = mix(color, spline(uOdd, mapBy(vOddMap, point), uAtlasTexels.zw), vOddShare);
#endif
#elif ONE_TAP
  color = textureLod(uEven, point, 0.0).rgb;
#elif BLURRED
  color = textureLod(uEven, mapBy(uBlurMap, point), 0.0).rgb;
#endif
#if SOURCE_TAPS
  float direct = 1.0;
#if RUNGS
  direct = min((uRungs[1].x - variance) / (uRungs[1].x - kDirectVariance), 1.0);
#endif
  if (direct > 0.0) color = mix(color, blurSource(point, min(variance, kDirectVariance), zoom, rough), direct);
#endif
  return color;
}
