// The card's outline: outward normal in xy, and signed distance in z, negative inside.
vec3 roundBox(vec2 fromCentre, vec2 halfSize, float radius) {
  vec2 corner = abs(fromCentre) - halfSize + radius;
  vec2 outside = max(corner, 0.0);
  float reach = length(outside);
  vec2 normal = reach > 1e-4 ? outside / reach : corner.x > corner.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  return vec3(normal * (step(0.0, fromCentre) * 2.0 - 1.0), reach + min(max(corner.x, corner.y), 0.0) - radius);
}

#if RIM || SHADOW_PART
// Rounds off one corner of `box`, if the point lies by it.
vec3 cutCorner(vec3 box, vec2 fromCentre, vec2 direction, vec2 radius) {
  vec2 along = fromCentre * direction - 0.5 * vSize.xy + radius;
  if (min(along.x, along.y) <= 0.0 || min(radius.x, radius.y) < 1e-3) return box;
  // First-order distance to the ellipse, which is exact on it.
  float level = length(along / radius);
  vec2 gradient = along / (radius * radius);
  float slope = length(gradient);
  float away = level * (level - 1.0) / slope;
  return away > box.z - 1e-3 ? vec3(direction * gradient / slope, away) : box;
}

vec3 outline(vec2 local, float leastRadius) {
  vec2 fromCentre = local - 0.5 * vSize.xy;
#if UNEVEN
  vec4 x = max(vRadiiX, leastRadius);
  vec4 y = max(vRadiiY, leastRadius);
  vec3 shape = roundBox(fromCentre, 0.5 * vSize.xy, 0.0);
  shape = cutCorner(shape, fromCentre, vec2(-1.0, -1.0), vec2(x.x, y.x));
  shape = cutCorner(shape, fromCentre, vec2(1.0, -1.0), vec2(x.y, y.y));
  shape = cutCorner(shape, fromCentre, vec2(1.0, 1.0), vec2(x.z, y.z));
  return cutCorner(shape, fromCentre, vec2(-1.0, 1.0), vec2(x.w, y.w));
#else
  return roundBox(fromCentre, 0.5 * vSize.xy, max(vRadiiX.x, leastRadius));
#endif
}

// The length of a screen pixel across the outline, in the card's units.
float pixelAcross(vec3 shape) {
  return max(length(vec2(dot(shape.xy, dFdx(vLocal)), dot(shape.xy, dFdy(vLocal)))), 1e-6);
}
#endif
