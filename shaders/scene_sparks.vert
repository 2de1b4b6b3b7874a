// Small lights, a triangle each: the sun and the stars, or the embers that drift over the sand.
#include "scene_vertex.glsl"

#define EMBERS uGrid.z

out vec2 vOffset;
out vec3 vColor;

void main() {
  int spark = gl_VertexID / 3;
  uvec4 bits = uint(spark * spark + 7) * uvec4(2654435769u, 2246822519u, 3266489917u, 668265263u);
  vec4 random = vec4((bits ^ bits.yzwx >> 13) * 2654435769u >> 8) / 16777216.0;
  float twinkle = 0.75 + 0.25 * sin(CLOCK * floor(60.0 + random.w * 90.0) + random.x * 99.0);
  float large = pow(random.z, 9.0);

  vec2 at = random.xy * vec2(2.3, 0.62) - vec2(1.15, -0.03);
  vec3 world = uEye.xyz + vec3(at, -1.0) * 800.0;
  float radius = 0.0016 + 0.006 * large;
  vColor = mix(vec3(0.6, 0.85, 1.0), vec3(1.0, 0.8, 0.8), random.w) * max(1.0 - skyHeat(at) * 1.4, 0.0) * (0.5 + random.z);
  if (EMBERS > 0.0) {
    float life = fract(random.y + CLOCK * 10.0 / 6.283185);
    float depth = 3.0 + random.w * 7.0;
    // They kindle above the crests, since nothing could hide them.
    world = vec3((at.x + 0.02 * sin(life * 9.0 + random.z * 50.0)) * depth, 0.35 + life * 1.15, -depth);
    radius += 0.002;
    vColor = vec3(1.3, 0.9, 0.55) * sin(life * 3.141593);
  } else if (spark == 0) {
    world = uEye.xyz + vec3(SUN, -1.0) * 800.0;
    radius = 0.11;
    vColor = vec3(0.9, 0.4, 0.36) / twinkle;
  }
  // A light smaller than a few pixels would flicker, so it is spread out and dimmed instead.
  float drawn = max(radius, uEye.w * 2.5);
  vColor *= twinkle * radius / drawn;
  float corner = float(gl_VertexID % 3) * 2.094395;
  vOffset = vec2(sin(corner), cos(corner)) * 2.0;
  place(world - vec3(vOffset * drawn * world.z, 0.0));
}
