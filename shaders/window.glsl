// Width and height in pixels, then the backdrop's mip level.
uniform vec4 uWindow;

vec2 mapBy(vec4 mapping, vec2 point) { return point * mapping.xy + mapping.zw; }

vec2 mirrored(vec2 point) { return uWindow.xy - abs(uWindow.xy - mod(point, 2.0 * uWindow.xy)); }

// A cubic B-spline in four bilinear taps. `point` is in texels.
vec3 spline(sampler2D image, vec2 point, vec2 texel) {
  vec2 base = floor(point - 0.5);
  vec2 t = point - 0.5 - base;
  vec2 s = 1.0 - t;
  vec2 first = s * s * s / 6.0;
  vec2 last = t * t * t / 6.0;
  vec2 lowWeight = first + 2.0 / 3.0 - t * t * (1.0 - 0.5 * t);
  vec2 low = (base + 0.5 - first / lowWeight) * texel;
  vec2 high = (base + 1.5 + last / (1.0 - lowWeight)) * texel;
  return mix(mix(textureLod(image, high, 0.0), textureLod(image, vec2(low.x, high.y), 0.0), lowWeight.x),
             mix(textureLod(image, vec2(high.x, low.y), 0.0), textureLod(image, low, 0.0), lowWeight.x),
             lowWeight.y).rgb;
}
