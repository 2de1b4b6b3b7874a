// Saturation, tint and the contrast limits: all that a card does to the colour that it sees.
#include "contrast.glsl"

// `grade` is saturation, grain, darkest and lightest. `limited` is how far each of the last two applies.
vec3 finish(vec3 color, vec4 tint, vec4 grade, vec2 limited) {
#if GRADE
  color = clamp(mix(vec3(dot(color, vec3(0.213, 0.715, 0.072))), color, grade.x), 0.0, 1.0);
  color = mix(color, tint.rgb, tint.a);
#endif
#if DARKEN
  color = darken(color, grade.w, limited.y);
#endif
#if LIGHTEN
  color = lighten(color, grade.z, limited.x);
#endif
  return color;
}

vec3 finish(vec3 color, vec4 tint, vec4 grade, float limited) { return finish(color, tint, grade, vec2(limited)); }
