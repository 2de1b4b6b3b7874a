// A grab over a backdrop over a colour. Source::bind sets all of this.
uniform vec4 uBackground;  // Alpha is the grab's presence.
uniform sampler2D uBackdrop, uGrab;
uniform vec4 uBackdropMap, uBackdropBox, uGrabMap, uGrabBox;

float coverageOf(vec4 box, vec2 point) {
  // A box that reaches the window's edge goes on in the mirror.
  point = clamp(point, vec2(0.5), uWindow.xy - 0.5);
  vec2 inside = clamp(min(point - box.xy, box.zw - point) + 0.5, 0.0, 1.0);
  return inside.x * inside.y;
}

// `point` lies within a few pixels of the window. `level` is the backdrop's mip level.
vec3 sourceAt(vec2 point, float level) {
  point = min(abs(point), 2.0 * uWindow.xy - point);
  vec3 color = uBackground.rgb;
#if BACKDROP
  vec4 backdrop = textureLod(uBackdrop, mapBy(uBackdropMap, point), level);
#if FRAMED
  color += (backdrop.rgb - color * backdrop.a) * coverageOf(uBackdropBox, point);
#else
  color = backdrop.rgb;
#endif
#endif
#if GRAB
  vec4 grab = textureLod(uGrab, mapBy(uGrabMap, point), 0.0);
  color += (grab.rgb - color * grab.a) * coverageOf(uGrabBox, point) * uBackground.a;
#endif
  return color;
}

vec3 sourceAt(vec2 point) { return sourceAt(point, uWindow.z); }
