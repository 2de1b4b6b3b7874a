// The outline and the shadow of cards that merge, in window pixels.
//
// Give each card a weight w, which together are 1. With d and n their distances and normals, the body's distance is
// the least that  sum(w d) - merge / 2 * (1 - |sum(w n)|²)  can be. So two edges that face each other meet at a gap of
// `merge`, edges that face the same way stay straight, and no number of cards swells the body by more than merge / 2.

// Added to a distance. It runs off to infinity over the last `width` before `reach`, so that tiles with and without
// the card agree.
float fadeAt(float away, float reach, float width) {
  float past = max(away - reach + width, 0.0);
  return min(past * past / (reach - away), 1e4);
}

// The weighted normal vanishes along a seam. Counting it as at least this long makes the seam heal over a few pixels
// of travel, and not at once. footprint.cpp has it too.
const float kSeamSlope = 0.14;

float slopeSquared(vec2 normal, float least) { return mix(dot(normal, normal), 1.0, least * least); }

// Mixes a card into a field, and gives its weight, which is at least `leastWeight`. Both hold a normal, a distance and
// a merge. With `deep`, the weight inside the body is the one that gives the true depth, distance / slope: otherwise a
// seam would count as near the edge, and have a lens of its own.
float join(inout vec4 field, vec4 card, float leastWeight, bool deep) {
  vec2 turn = card.xy - field.xy;
  float turned = dot(turn, turn) + 1e-5;
  float merge = min(field.w, card.w);
  float swell = 0.5 * merge * turned;
  // The distance is a parabola in the weight. Its slope is taken where the normal is shortest.
  float seam = -dot(field.xy, turn) / turned;
  float depth = deep ? max(swell * seam * (1.0 - seam) - mix(field.z, card.z, seam), 0.0) : 0.0;
  float rise = card.z - field.z + swell * (2.0 * seam - 1.0);
  float stiffness = turned * (merge + 1e-3 + depth / slopeSquared(field.xy + seam * turn, kSeamSlope));
  float weight = clamp(seam - rise / stiffness, leastWeight, 1.0);
  float both = weight * (1.0 - weight);
  field.xyz += weight * (card.xyz - field.xyz) - vec3(0.0, 0.0, swell * both);
  field.w = mix(mix(field.w, card.w, max(weight, 0.0)), merge, clamp(16.0 * both, 0.0, 1.0));
  return weight;
}

// Straight edges would close along their whole length at once. So they pull harder in the middle, bow towards each
// other, and zip up from there. PlacedCard::swell allows for it.
float mergeAt(Member member) {
#if UNEVEN
  mat2 gradients;
  vec2 halfSize = 0.5 * cardTexel(member.card, SizeTexel).xy * member.extra.y;
  vec2 fromCentre = localOn(member, vPoint, gradients) * member.extra.y - halfSize;
#else
  vec2 halfSize = member.halfSize;
  vec2 fromCentre = vPoint - member.centre;
#endif
  vec2 straight = max(halfSize - member.radius, 0.0);
  vec2 along = fromCentre / halfSize;
  vec2 dome = max(1.0 - along * along, 0.0);
  vec2 extra = 0.2 * min(straight, member.merge) * dome * dome;
  return member.merge + max(extra.x, extra.y);
}

// The four largest weights so far, and whose they are.
struct Weights {
  vec4 values, owners;
};

vec4 placeOf(Weights weights, int member) { return vec4(equal(weights.owners, vec4(member))); }

void addWeight(inout Weights weights, int member, float weight) {
  vec4 place = placeOf(weights, member);
  weights.values = mix(weights.values, place, weight);
  vec4 ranks = weights.values + vec4(0.0, 1e-6, 2e-6, 3e-6);
  float least = min(min(ranks.x, ranks.y), min(ranks.z, ranks.w));
  if (place != vec4(0.0) || weight <= least) return;
  bvec4 taken = equal(ranks, vec4(least));
  weights = Weights(mix(weights.values, vec4(weight), taken), mix(weights.owners, vec4(member), taken));
}

// The weighted normal, which is short along a seam, and the distance. `soft` gives the lens's outline.
vec3 bodyOutline(bool soft) {
  vec4 field = vec4(0.0, 0.0, 1e4, 0.0);
  Weights weights = Weights(vec4(0.0), vec4(-1.0));
  // How far the pixel is past the left, top, right and bottom of all the cards near it.
  vec4 past = vec4(1e4);
  // One round finds the weights of two cards. More need a second, which can also take weight back (Frank-Wolfe with
  // away steps). The order is the same at every pixel, so what error is left has no steps in it.
  int near = 0;
  for (int i = 0; i < (near > 2 ? 2 : 1) * vMembers.y; ++i) {
    int index = i < vMembers.y ? i : i - vMembers.y;
    Member member = memberAt(index);
    vec4 card = vec4(outlineOf(member, vPoint, soft ? member.softRadius : 0.0), 0.0);
    if (card.z >= member.reach) continue;
    card.w = mergeAt(member);
    float fade = fadeAt(card.z, member.reach, 0.5 * member.merge);
    card.z += fade;
    vec2 fromCentre = vPoint - member.centre;
    past = min(past, vec4(-fromCentre, fromCentre) - member.halfSize.xyxy + fade);
    float weight = 1.0;
    if (near++ == 0) {
      field = card;
    } else {
      float had = min(dot(placeOf(weights, index), weights.values), 0.99);
      weight = join(field, card, had / (had - 1.0), true);
    }
    if (vMembers.y > 2) addWeight(weights, index, weight);
  }
  vec3 body = vec3(field.xy, field.z * inversesqrt(slopeSquared(field.xy, kSeamSlope)));
  // Between two tight corners a bridge would bulge. It is kept within the box around its cards.
  vec3 box = roundBox(0.5 * (past.zw - past.xy), -0.5 * (past.xy + past.zw), 0.0);
  return vec3(mix(body.xy, box.xy, clamp(box.z - body.z, 0.0, 1.0)), max(body.z, box.z));
}

#if SHADOW_PART
// It is drawn before the body, so only translucent glass needs a hole in it. It is too soft to need a second round.
float bodyShadow() {
  vec4 field = vec4(0.0, 0.0, 1e4, 0.0);
  // Alpha, spread and their weight.
  vec3 sum = vec3(0.0, 1e-6, 1e-6);
  for (int i = 0; i < vMembers.y; ++i) {
    Member member = memberAt(i);
    float spread = member.softRadius;
    // A shadow has no crease, however small the merge.
    float merge = max(member.merge, 0.5 * spread);
    vec3 shape = outlineOf(member, vPoint - member.extra.yz, spread);
    if (shape.z >= spread + merge) continue;
    if (shape.z < -1.0 - 0.4 * spread) discard;
    join(field, vec4(shape.xy, shape.z + fadeAt(shape.z, spread + merge, 0.5 * merge), merge), 0.0, false);
    float near = max(spread + 0.5 * member.merge - shape.z, 0.0);
    sum += near * near * vec3(member.extra.x, spread, 1.0);
  }
  float alpha = sum.x / sum.z * shadowFalloff(field.z, max(sum.y / sum.z, 1e-3));
#if TRANSLUCENT
  alpha *= clamp(0.5 + bodyOutline(false).z, 0.0, 1.0);
#endif
  return alpha;
}
#endif
