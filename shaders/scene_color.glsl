// The scene's colours are mixed as encoded sRGB, which keeps them saturated and costs no conversion.

#define SUN vec2(0.13, 0.022)

// Midnight blue at 0, through violet, magenta and coral, to pale gold at 1.
vec3 dusk(float heat) {
  vec3 color = mix(vec3(0.02, 0.03, 0.17), vec3(0.13, 0.11, 0.66), smoothstep(-0.1, 0.32, heat));
  color += vec3(0.8, 0.05, -0.08) * smoothstep(0.18, 0.68, heat);
  color += vec3(0.07, 0.36, -0.34) * smoothstep(0.52, 0.88, heat);
  return color + vec3(0.0, 0.38, 0.3) * smoothstep(0.74, 1.15, heat);
}

// A fall from 1 that looks like exp(-x * x), with longer tails.
float bell(vec2 offset) {
  float fall = 1.0 / (1.0 + dot(offset, offset) * 0.5);
  return fall * fall;
}

// The sky's place on `dusk`, in a direction given as a point one unit in front of the eye.
float skyHeat(vec2 at) {
  at -= SUN;
  return 0.36 * bell(at * vec2(0.6, 3.6)) + 0.4 * bell(at * vec2(2.3, 10.0)) + 0.24 * bell(at * vec2(7.0, 13.0));
}
