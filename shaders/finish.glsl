// Saturation, tint and the contrast limits: all that a card does to the colour that it sees.
#include "contrast.glsl"

// `grade` is saturation, grain, darkest and lightest.
vec3 finish(vec3 color, vec4 tint, vec4 grade) {
#if GRADE
  // Clipping a channel turns orange yellow, which glass that is about to be darkened can be spared.
  float brightest = grade.w < 1.0 ? 1.25 : 1.0;
  color = clamp(mix(vec3(dot(color, vec3(0.213, 0.715, 0.072))), color, grade.x), 0.0, brightest);
  color = mix(color, tint.rgb, tint.a);
#endif
#if DARKEN
  if (grade.w < 1.0) color = darken(color, grade.w);
#endif
#if LIGHTEN
  if (grade.z > 0.0) color = lighten(color, grade.z);
#endif
  return color;
}
