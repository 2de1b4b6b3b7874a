#include "scene_fragment.glsl"

in vec3 vOffset;
in vec3 vColor;

void main() {
  float radius = length(vOffset);
  float inside = min(radius - 1.34, 2.66 - radius);
  float broad = lines(radius * 2.3 + 0.42, 0.8);
  float fine = lines(radius * radius * 4.4, 0.4);
  float alpha = clamp(inside / fwidth(radius), 0.0, 1.0) * broad * (0.3 + 0.7 * fine) * (1.12 - radius * 0.1);
  oColor = vec4(vColor, 0.9) * alpha;
}
