out vec4 oColor;

// A triangle wave: 0 at whole numbers, 1 halfway between.
float zigzag(float x) { return 1.0 - abs(fract(x) * 2.0 - 1.0); }

// Lines at whole numbers, `duty` of the period wide, fading to their mean where pixels are too coarse.
float lines(float x, float duty) {
  float pixel = 2.0 * fwidth(x);
  return mix(clamp((duty - zigzag(x)) / (pixel + 1e-4) + 0.5, 0.0, 1.0), duty, clamp(pixel * 2.0 - 0.8, 0.0, 1.0));
}

// One level of noise, so that slow gradients do not band. A fringe brighter than white would not fade.
vec3 dithered(vec3 color) {
  return min(color + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
