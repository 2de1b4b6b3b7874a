// The outline of cards that merge, in window pixels.
//
// Give each card a weight w, which together are 1. With d and n their distances and normals, the body's distance is
// the least that  sum(w d) - merge / 2 * (1 - |sum(w n)|²)  can be. So two edges that face each other meet at a gap of
// `merge`, edges that face the same way stay straight, and no number of cards swells the body by more than merge / 2.

// One of a tile's cards, as BodyTiles writes it.
struct Member {
  vec2 centre, halfSize;
  // The soft radius is the lens's, or the shadow's spread. From `reach` away the card has no say in the outline.
  float radius, softRadius, merge, reach;
  int card;
  float shadowAlpha;
  vec2 shadowDrop;
};

// Steps go round the members, and then round again.
Member memberAt(int i) {
  int texel = vMembers.x + 3 * (i < vMembers.y ? i : i - vMembers.y);
  vec4 box = tileTexel(texel);
  vec4 sizes = tileTexel(texel + 1);
  vec4 rest = tileTexel(texel + 2);
  return Member(box.xy, box.zw, sizes.x, sizes.y, sizes.z, sizes.w, int(rest.x), rest.y, rest.zw);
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
  float scale = BLENDED == 1 ? cardTexel(member.card, SizeTexel).w : vSize.w;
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

// Over the last `width` before `reach` the distance runs off to infinity, so tiles with and without the card agree.
vec3 fadedOut(vec3 shape, float reach, float width) {
  float past = max(shape.z - reach + width, 0.0);
  return vec3(shape.xy, min(shape.z + past * past / max(reach - shape.z, 1e-6), 1e4));
}

// A field holds the weighted normal, the distance and the merge of the cards so far.
const vec4 kNoCards = vec4(0.0, 0.0, 1e4, 0.0);

// The weighted normal vanishes along a seam. Counting it as at least this long makes the seam heal over a few pixels
// of travel, and not at once.
const float kSeamSlope = 0.14;

float slopeSquared(vec2 normal, float least) { return mix(dot(normal, normal), 1.0, least * least); }

// Gives a card the best weight beside those before it. `deep` finds, inside the body, the weight that gives the true
// depth, distance / slope: without it a seam would count as near the edge, and have a lens of its own.
vec4 join(vec4 field, vec3 shape, float merge, bool deep) {
  vec2 turn = shape.xy - field.xy;
  float turned = dot(turn, turn) + 1e-5;
  float least = min(field.w, merge);
  float swell = 0.5 * least * turned;
  // The distance is a parabola in the weight. Its slope is taken where the normal is shortest.
  float seam = -dot(field.xy, turn) / turned;
  float depth = deep ? max(swell * seam * (1.0 - seam) - mix(field.z, shape.z, seam), 0.0) : 0.0;
  float rise = shape.z - field.z + swell * (2.0 * seam - 1.0);
  float stiffness = turned * (least + 1e-3 + depth / slopeSquared(field.xy + seam * turn, kSeamSlope));
  float weight = clamp(seam - rise / stiffness, 0.0, 1.0);
  float both = weight * (1.0 - weight);
  vec4 joined = mix(field, vec4(shape, merge), weight);
  return vec4(joined.xy, joined.z - swell * both, mix(joined.w, least, min(16.0 * both, 1.0)));
}

vec4 joinMember(vec4 field, vec3 shape, Member member) {
  return join(field, fadedOut(shape, member.reach, 0.5 * member.merge), member.merge, true);
}

// A field as an outline. Where its normal is shorter than `softness`, the outline's is short too.
vec3 outlineOf(vec4 field, float softness) {
  return vec3(field.xy * inversesqrt(slopeSquared(field.xy, softness)),
              field.z * inversesqrt(slopeSquared(field.xy, kSeamSlope)));
}

#if SHADOW_PART
// It is drawn before the body, so only translucent glass needs a hole in it.
float bodyShadow() {
  vec4 field = kNoCards;
  vec4 edge = kNoCards;
  // Alpha, spread and their weight.
  vec3 sum = vec3(0.0, 1e-6, 1e-6);
  for (int i = 0; i < vMembers.z; ++i) {
    Member member = memberAt(i);
    float spread = member.softRadius;
    // Shadows are soft, so they run together sooner than their cards.
    float merge = member.merge + 0.5 * spread;
    vec3 shape = outlineOf(member, vPoint - member.shadowDrop, spread);
    field = join(field, fadedOut(shape, spread + merge, 0.5 * merge), merge, false);
    float near = i < vMembers.y ? max(spread + 0.5 * member.merge - shape.z, 0.0) : 0.0;
    sum += near * near * vec3(member.shadowAlpha, spread, 1.0);
#if TRANSLUCENT
    edge = joinMember(edge, outlineOf(member, vPoint, 0.0), member);
#endif
  }
  float outside = clamp(0.5 + outlineOf(edge, kSeamSlope).z, 0.0, 1.0);
  return outside * sum.x / sum.z * shadowFalloff(field.z, max(sum.y / sum.z, 1e-3));
}
#endif
