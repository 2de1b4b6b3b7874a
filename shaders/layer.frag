// One layer of a backdrop. The target's pixels are the window's.
uniform vec4 uInverse, uOriginAndScale, uEdges, uClip, uColor, uMap;
uniform vec4 uLayer;  // Opacity, whether it is filtered, the clip's radius and the mip level.
uniform vec4 uFilters[4];
uniform sampler2D uPicture;
out vec4 fragment;

vec4 filtered(vec4 layer) {
  vec3 color = layer.rgb / max(layer.a, 1e-4);
  for (int i = 0; i < 4; ++i) {
    vec4 filters = uFilters[i];
    color = clamp(mix(vec3(dot(color, vec3(0.213, 0.715, 0.072))), color, filters.x), 0.0, 1.0);
    color = clamp(min(color * filters.y, 1.0) * filters.z + filters.w, 0.0, 1.0);
  }
  return vec4(color, 1.0) * layer.a;
}

void main() {
  vec2 point = mat2(uInverse) * (gl_FragCoord.xy - uOriginAndScale.xy);
#if TEXTURED
  vec4 layer = textureLod(uPicture, point * uMap.xy + uMap.zw, uLayer.w);
#else
  vec4 layer = uColor;
#endif
  if (uLayer.y > 0.0) layer = filtered(layer);

  vec2 inside = clamp(min(point - uEdges.xy, uEdges.zw - point) * uOriginAndScale.zw + 0.5, 0.0, 1.0);
  vec2 corner = max(uClip.xy - gl_FragCoord.xy, gl_FragCoord.xy - uClip.zw) + uLayer.z;
  float pastClip = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - uLayer.z;
  fragment = layer * (inside.x * inside.y * clamp(0.5 - pastClip, 0.0, 1.0) * uLayer.x);
}
