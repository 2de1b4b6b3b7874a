// The multi-tap blit. With no taps it resamples through the spline.
#include "window.glsl"

uniform vec4 uPixelToWindow;
uniform vec4 uTaps[9];
out vec4 fragment;

#if FROM_SOURCE
#include "source.glsl"
#define tap sourceAt
#else
uniform sampler2D uInput;
uniform vec4 uInputMap, uInputSize;

vec3 tap(vec2 point) { return textureLod(uInput, mapBy(uInputMap, point), 0.0).rgb; }
#endif

#if FINISH
#define GRADE 1
#define DARKEN 1
#define LIGHTEN 0
#include "finish.glsl"
uniform vec4 uTint, uGrade;
#endif

void main() {
  // A texel outside the window takes the value at its mirror image, so the window can have any size.
  vec2 point = mirrored(mapBy(uPixelToWindow, gl_FragCoord.xy));
  vec3 sum = vec3(0.0);
#if CONE
  vec2 offset = uTaps[0].xy;
  vec2 across = vec2(offset.x, -offset.y);
  sum = (tap(point + offset) + tap(point - offset) + tap(point + across) + tap(point - across)) * 0.25;
#elif TAPS
  for (int i = 0; i < TAPS; ++i) sum += tap(point + uTaps[i].xy) * uTaps[i].z;
#else
  sum = spline(uInput, mapBy(uInputMap, point) * uInputSize.xy, uInputSize.zw);
#endif
#if FINISH
  sum = finish(sum, uTint, uGrade, 1.0);
#endif
  fragment = vec4(sum, 1.0);
}
