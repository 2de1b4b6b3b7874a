// One layer of a backdrop. A texel of the target holds the mean of one or four pixels of the window.
uniform vec4 uInverse, uOriginAndScale, uEdges, uClip, uColor, uMap;
uniform vec4 uLayer;  // Opacity, whether it is filtered, the clip's radius and the mip level.
uniform vec4 uFilters[4];
uniform vec4 uTexel;  // Its side in pixels, then the centre of the window's last pixel.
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

vec4 layerAt(vec2 pixel) {
  vec2 point = mat2(uInverse) * (pixel - uOriginAndScale.xy);
#if TEXTURED
  vec4 layer = textureLod(uPicture, point * uMap.xy + uMap.zw, uLayer.w);
#else
  vec4 layer = uColor;
#endif
  return uLayer.y > 0.0 ? filtered(layer) : layer;
}

void main() {
  // Edges are judged at the first pixel alone, as the quad's are.
  vec2 pixel = floor(gl_FragCoord.xy) * uTexel.x + 0.5;
  vec4 layer = layerAt(pixel);
  if (uTexel.x > 1.0) {
    for (int i = 1; i < 4; ++i) layer += layerAt(min(pixel + vec2(i & 1, i >> 1), uTexel.yz));
    layer *= 0.25;
  }

  vec2 point = mat2(uInverse) * (pixel - uOriginAndScale.xy);
  vec2 inside = clamp(min(point - uEdges.xy, uEdges.zw - point) * uOriginAndScale.zw + 0.5, 0.0, 1.0);
  vec2 corner = max(uClip.xy - pixel, pixel - uClip.zw) + uLayer.z;
  float pastClip = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - uLayer.z;
  fragment = layer * (inside.x * inside.y * clamp(0.5 - pastClip, 0.0, 1.0) * uLayer.x);
}
