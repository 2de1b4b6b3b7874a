// How far the contrast limits apply at this pixel: 1 on the card's content, and 0 from kContentReach away.
// Over a shorter reach the shade looks like a smudge.
const float kContentReach = 160.0;

// A bell with no slope at either end, so neither the box nor the reach shows as an edge.
float farFrom(vec4 box) {
  vec2 away = max(max(box.xy - vLocal, vLocal - box.zw), 0.0);
  float near = max(1.0 - dot(away, away) * (1.0 / (kContentReach * kContentReach)), 0.0);
  return 1.0 - near * near * near;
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
