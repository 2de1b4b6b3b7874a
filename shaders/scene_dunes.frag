#include "scene_fragment.glsl"

in vec4 vSand;
in vec4 vSunny;
in vec3 vShady;

void main() {
  // A spine winds down from each peak, with the sunny flank on its right.
  float below = vSand.y;
  float fall = vSand.w;
  float along = vSand.x + sin(fall * 21.0 + vSand.z) * fall / (0.62 + fall * 4.0);
  float across = fract(along);
  float sun = 1.0 - across;
  sun *= sun * min(across / (1.4 * fwidth(along)), 1.0);
  sun *= 2.0 - sun;

  float hollow = across * 2.0 - 1.0;
  float ripple = lines((fall + hollow * hollow * 0.04) * 135.0 - along * 9.0, 0.22);
  // Red comes first, so that the half-light is magenta rather than grey.
  vec3 color = mix(vShady, vSunny.rgb, sun * mix(vec3(1.5, 0.2, 0.3), vec3(1.0), sun));
  color += (color * 0.26 + vec3(0.02, 0.07, 0.08)) * (ripple - 0.22);
  // The low sun catches the crest.
  color += vSunny.rgb * (0.0006 / (below + 0.0012));
  oColor = vec4(dithered(color), 1.0) * vSunny.a;
}
