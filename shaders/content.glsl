// How far the contrast limits apply at this pixel: 1 on the card's content, and 0 from kContentReach away.
const float kContentReach = 200.0;

// Half of the shade is gone after 58 units, and the rest trails off as a shadow does. A bell with no such tail looks
// like a smudge. There is no slope at either end, so neither the box nor the reach shows as an edge.
float farFrom(vec2 local, vec4 box) {
  vec2 away = local - clamp(local, box.xy, box.zw);
  float squared = min(dot(away, away) * (1.0 / (kContentReach * kContentReach)), 1.0);
  return 1.0 - (1.0 - squared) * (1.0 - squared) / (1.0 + 9.0 * squared);
}

// `first` is the first of the card's `count` boxes. Each is grown by `margin`.
float nearContent(int card, vec2 local, vec4 first, int count, float margin) {
  vec4 growth = margin * vec4(-1.0, -1.0, 1.0, 1.0);
  // A product joins the boxes with no crease between them.
  float far = farFrom(local, first + growth);
  for (int i = 1; i < count; ++i) far *= farFrom(local, cardTexel(card, ContentTexel + i) + growth);
  return 1.0 - far;
}
