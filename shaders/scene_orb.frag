// The planet and the pearls, glossy and banded, or a soap film. One program starts sooner than two.
#include "scene_color.glsl"
#include "scene_fragment.glsl"

uniform vec4 uBubble;

in vec4 vNormal;
flat in vec4 vAxis;
flat in float vSwirl;

void main() {
  vec3 normal = normalize(vNormal.xyz);
  float rim = (1.0 - normal.z) * (1.0 - normal.z);
  float latitude = dot(normal, vAxis.xyz);
  float flow = sin(normal.x * 3.0 + latitude * 7.0 + vSwirl);
  // The two lights, mirrored: a cool one at the upper left, and the sun.
  vec2 mirrored = 2.0 * normal.z * normal.xy;
  float gleam = bell((mirrored - vec2(-0.6, 0.66)) * 7.0) * normal.z;

  if (uBubble.x > 0.0) {
    float thickness = normal.z * 4.0 + flow * 0.8 + latitude * 2.0;
    vec3 film = vec3(0.7, 0.6, 0.85) + vec3(0.4, 0.35, 0.25) * cos(thickness + vec3(0.0, 2.6, 3.8));
    float alpha = 0.05 + rim * 0.75;
    float echo = bell((mirrored - vec2(0.75, -0.6)) * 6.0) * normal.z;
    oColor = vec4(film * alpha * 1.15 + gleam * 1.2 + echo * vec3(1.0, 0.6, 0.4), alpha);
  } else {
    float sun = dot(normal, vec3(0.95, 0.0, 0.3));
    float moon = max(dot(normal, vec3(-0.8, 0.58, 0.1)), 0.0);
    // Where the rings lie across the planet, they also shade it.
    float belt = bell(vec2(latitude * 5.0 + 0.9, 0.0));
    latitude += flow * 0.035 * normal.z;
    float band = sin(latitude * 11.0 + vAxis.w * 20.0);
    float thread = lines(latitude * 21.0 + band * 0.9, 0.2);
    float heat = vAxis.w + sun * 0.42 + normal.y * 0.1 + band * 0.05 + thread * 0.08 - belt * 0.17 + rim * rim * 0.3;
    vec3 color = dusk(heat) + vec3(0.0, 0.66, 0.8) * moon * moon * (0.2 + rim * 1.2 + thread * 0.35);
    oColor = vec4(dithered(color + gleam * vec3(0.25, 0.42, 0.5)), 1.0);
  }
  oColor *= vNormal.a;
}
