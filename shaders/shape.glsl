// The card's outline: outward normal in xy, and signed distance in z, negative inside.
vec3 roundBox(vec2 fromCentre, vec2 halfSize, float radius) {
  vec2 corner = abs(fromCentre) - halfSize + radius;
  vec2 outside = max(corner, 0.0);
  float reach = length(outside);
  vec2 normal = reach > 1e-4 ? outside / reach : corner.x > corner.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  return vec3(normal * (step(0.0, fromCentre) * 2.0 - 1.0), reach + min(max(corner.x, corner.y), 0.0) - radius);
}

#if RIM || SHADOW_PART || TILED
struct Shape {
  vec2 size;
  vec4 radiiX, radiiY, exponents;
};

// Rounds off one corner of `box`, if the point lies by it. `beyond` is measured outwards from the box's corner.
vec3 cutCorner(vec3 box, vec2 beyond, vec2 direction, vec2 radius, float exponent) {
  vec2 along = beyond + radius;
  if (min(along.x, along.y) <= 0.0 || min(radius.x, radius.y) < 1e-3) return box;
  // First-order distance to the curve, which is exact on it.
  along /= radius;
#if SUPERELLIPSE
  // Powers of at most 1 cannot overflow.
  float larger = max(along.x, along.y);
  vec2 powers = pow(along / larger, vec2(exponent));
  float level = larger * pow(powers.x + powers.y, 1.0 / exponent);
  vec2 gradient = level * powers / ((powers.x + powers.y) * along * radius);
#else
  float level = length(along);
  vec2 gradient = along / (level * radius);
#endif
  float slope = length(gradient);
  float away = (level - 1.0) / slope;
  return away > box.z - 1e-3 ? vec3(direction * gradient / slope, away) : box;
}

// A `leastRadius` above 0 gives a softer shape, whose distance has no crease within that depth.
vec3 outline(Shape shape, vec2 local, float leastRadius) {
  vec2 halfSize = 0.5 * shape.size;
  vec2 fromCentre = local - halfSize;
#if UNEVEN || SUPERELLIPSE
  vec4 x = shape.radiiX;
  vec4 y = shape.radiiY;
  vec4 exponents = shape.exponents;
#if SUPERELLIPSE
  if (leastRadius > 0.0) {
    vec4 spans = cornerSpans(exponents);
    x = min(x * spans, max(x, halfSize.x));
    y = min(y * spans, max(y, halfSize.y));
    // The curve is tightest on its diagonal, with a radius of about 1 / (exponent - 1) of the corner's.
    exponents = max(min(exponents, 1.0 + 3.0 * min(x, y) / leastRadius), 2.0);
  }
#endif
  x = max(x, leastRadius);
  y = max(y, leastRadius);
  vec3 box = roundBox(fromCentre, halfSize, 0.0);
#if UNEVEN
  for (int i = 0; i < 4; ++i) {
    vec2 direction = vec2(i == 1 || i == 2, i >= 2) * 2.0 - 1.0;
    box = cutCorner(box, fromCentre * direction - halfSize, direction, vec2(x[i], y[i]), exponents[i]);
  }
  return box;
#else
  return cutCorner(box, abs(fromCentre) - halfSize, step(0.0, fromCentre) * 2.0 - 1.0, vec2(x.x, y.x), exponents.x);
#endif
#else
  return roundBox(fromCentre, halfSize, max(shape.radiiX.x, leastRadius));
#endif
}

vec3 ownOutline(vec2 local, float leastRadius) {
  return outline(Shape(vSize.xy, vRadiiX, vRadiiY, vExponents), local, leastRadius);
}

// The length of a screen pixel across the outline, in the card's units.
float pixelAcross(vec3 shape) {
  return max(length(vec2(dot(shape.xy, dFdx(vLocal)), dot(shape.xy, dFdy(vLocal)))), 1e-6);
}
#endif
