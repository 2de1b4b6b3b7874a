// How far the contrast limits apply at this pixel: 1 on the card's content, and 0 from kContentReach away.
const float kContentReach = 200.0;

// Half of the shade is gone after 58 units, and the rest trails off as a shadow does. A bell with no such tail looks
// like a smudge. There is no slope at either end, so neither the box nor the reach shows as an edge.
float farFrom(vec4 box) {
  vec2 away = vLocal - clamp(vLocal, box.xy, box.zw);
  float squared = min(dot(away, away) * (1.0 / (kContentReach * kContentReach)), 1.0);
  return 1.0 - (1.0 - squared) * (1.0 - squared) / (1.0 + 9.0 * squared);
}

float nearContent() {
#if LOCAL
  // A product joins the boxes with no crease between them.
  float far = farFrom(vContent);
  for (int i = 1; i < vContentCount; ++i) far *= farFrom(cardTexel(vCard, ContentTexel + i));
  return 1.0 - far;
#else
  return 1.0;
#endif
}
