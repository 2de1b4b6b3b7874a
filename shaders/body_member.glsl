// One of a tile's cards, as BodyTiles writes it. Lengths are in window pixels.
struct Member {
  // The box around the card. Unless UNEVEN, that with `radius` is its shape.
  vec2 centre, halfSize;
  // The soft radius is the lens's, or the shadow's spread. From `reach` away the card has no say in the outline.
  float radius, softRadius, merge, reach;
  int card;
  // For a shadow, its alpha and its drop. For glass, the count of content boxes, the scale and the merge once more, so
  // that flat glass can do without the texel before.
  vec3 extra;
};

Member memberAt(int i) {
  int texel = vMembers.x + 3 * i;
  vec4 box = tileTexel(texel);
  vec4 sizes = tileTexel(texel + 1);
  vec4 rest = tileTexel(texel + 2);
  return Member(box.xy, box.zw, sizes.x, sizes.y, sizes.z, sizes.w, int(rest.x), rest.yzw);
}

// Where a point of the window lies on a member, and the gradients of that point's x and y.
vec2 localOn(Member member, vec2 point, out mat2 gradients) {
#if UNEVEN
  mat3 toCard = inverse(mat3(cardTexel(member.card, XAxisTexel).xyz, cardTexel(member.card, YAxisTexel).xyz,
                             cardTexel(member.card, OriginTexel).xyz));
  vec3 plane = toCard * vec3(point, 1.0);
  // Beyond the horizon is far from the card.
  float w = max(plane.z, 1e-6);
  vec2 local = plane.xy / w;
  gradients = transpose(mat2(toCard[0].xy - local * toCard[0].z, toCard[1].xy - local * toCard[1].z)) / w;
  return local;
#else
  float scale = member.extra.y;
  gradients = mat2(1.0 / scale);
  return (point - member.centre + member.halfSize) / scale;
#endif
}

vec3 outlineOf(Member member, vec2 point, float leastRadius) {
#if UNEVEN
  mat2 gradients;
  vec2 local = localOn(member, point, gradients);
  vec4 size = cardTexel(member.card, SizeTexel);
  Shape shape = Shape(size.xy, cardTexel(member.card, RadiiXTexel), cardTexel(member.card, RadiiYTexel),
                      cardTexel(member.card, ExponentsTexel));
  vec3 own = outline(shape, local, leastRadius / size.w);
  vec2 gradient = gradients * own.xy;
  float slope = max(length(gradient), 1e-9);
  // The edge must be true to the pixel. A soft shape stretches with its card, and so stays free of steps.
  return vec3(gradient / slope, own.z * (leastRadius > 0.0 ? size.w : 1.0 / slope));
#else
  return roundBox(point - member.centre, member.halfSize, max(member.radius, leastRadius));
#endif
}
