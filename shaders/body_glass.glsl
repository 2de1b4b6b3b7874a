// The glass of cards that merge: one outline and one lens, and a blend of the looks of the cards nearby.

// The view across a thin neck would turn over within a pixel or two, and sparkle.
const float kLensSoftness = 0.5;

// Sums over the members, each by its weight.
struct Blend {
  Glass glass;
  float scale, weight;
  // What the cards' content needs whatever their weight: the most grain, the darkest and the lightest grey, and how
  // far those two apply.
  vec3 limits;
  vec2 limited;
};

// `away` is the pixel's distance from the member.
void addLook(inout Blend blend, Member member, float away) {
  float span = member.merge + 1.0;
  if (away >= span) return;
  int card = member.card;
  mat2 gradients;
  vec2 local = localOn(member, vPoint, gradients);
  vec4 size = BLENDED == 1 ? cardTexel(card, SizeTexel) : vSize;
  vec4 grade = BLENDED == 1 ? cardTexel(card, GradeTexel) : vGrade;
  float weight = (span - away) * (span - away) * size.z;
  blend.weight += weight;

  vec2 limited = vec2(grade.z > 0.0, grade.w < 1.0);
#if LOCAL
  limited *= nearContent(card, local, cardTexel(card, ContentTexel), int(cardTexel(card, OriginTexel).w));
#endif
  float within = 1.0 - smoothstep(0.0, span, away);
  blend.glass.limited += weight * limited;
  blend.limited = max(blend.limited, within * limited);

#if BLENDED
  vec3 limits = mix(vec3(0.2, 0.0, 1.0), grade.yzw, vec3(within * max(limited.x, limited.y), within, within));
  blend.limits = vec3(min(blend.limits.x, limits.x), max(blend.limits.y, limits.y), min(blend.limits.z, limits.z));
  vec4 tint = cardTexel(card, TintTexel);
  vec4 surface = cardTexel(card, SurfaceTexel);
  mat2 toWindow = UNEVEN == 1 ? mat2(cardTexel(card, JacobianTexel)) : mat2(size.w);
  blend.scale += weight * size.w;
  blend.glass.light += weight * normalize(toWindow * (LIT == 1 ? surface.zw : kLight));
  blend.glass.optics += weight * cardTexel(card, OpticsTexel);
  blend.glass.tint += weight * vec4(tint.rgb * tint.a, tint.a);
  blend.glass.grade += weight * grade;
  blend.glass.zoom += weight * (MAGNIFIED == 1 ? cardTexel(card, ZoomTexel).xyz : vec3(0.0, 0.0, 1.0));
  blend.glass.opacity += weight * size.z;
  blend.glass.sigma += weight * sigmaAt(cardTexel(card, SigmaTexel), clamp(local, vec2(0.0), size.xy));
#if STAIN
  blend.glass.bump += toWindow * bumpAt(local, size.xy) * surface.x * weight;
  blend.glass.stain += weight * stainAt(local, size.xy, surface.y);
#endif
#endif
}

// Leaves the outlines unset, and gives the light in the window.
Glass lookOf(Blend blend, out float scale) {
  Glass sum = blend.glass;
  float share = 1.0 / max(blend.weight, 1e-9);
#if BLENDED
  scale = blend.scale * share;
  vec4 grade = sum.grade * share;
  grade.yzw = vec3(min(grade.y, blend.limits.x), max(grade.z, blend.limits.y), min(grade.w, blend.limits.z));
  Glass glass = Glass(vec3(0.0), vec3(0.0), 1.0, mat2(1.0), sum.light * share, sum.optics * share,
                      vec4(sum.tint.rgb / max(sum.tint.a, 1e-9), sum.tint.a * share), grade, sum.zoom * share,
                      sum.opacity * share, sum.sigma * share, vec2(1.0), sum.bump * share, sum.stain * share);
#else
  scale = vSize.w;
  Glass glass = ownLook();
  glass.light = normalize(glass.toWindow * glass.light);
#endif
#if BLENDED || LOCAL
  vec2 limited = min(max(sum.limited * share, blend.limited), 1.0);
  // Between light ink and dark, each limit gives way where the other must hold.
  limited.x *= (1.0 - limited.y) / max(1.0 - limited.x * limited.y, 1e-6);
  glass.limited = vec2(limited.x, limited.y * (1.0 - limited.x));
#endif
  return glass;
}

Glass glassHere() {
  Glass none = Glass(vec3(0.0), vec3(0.0), 0.0, mat2(0.0), vec2(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0), 0.0, 0.0,
                     vec2(0.0), vec2(0.0), vec3(0.0));
  Blend blend = Blend(none, 0.0, 0.0, vec3(1.0, 0.0, 1.0), vec2(0.0));
  vec4 edge = kNoCards;
  vec4 lens = kNoCards;
  for (int i = 0; i < vMembers.z; ++i) {
    Member member = memberAt(i);
    vec3 shape = outlineOf(member, vPoint, 0.0);
    edge = joinMember(edge, shape, member);
#if LENS || HIGHLIGHT
    lens = joinMember(lens, outlineOf(member, vPoint, member.softRadius), member);
#endif
#if BLENDED || LOCAL
    if (i < vMembers.y) addLook(blend, member, shape.z);
#endif
  }
  vec3 outer = outlineOf(edge, kSeamSlope);
  if (outer.z >= 0.5) discard;

  float scale;
  Glass glass = lookOf(blend, scale);
  vec3 toCard = vec3(1.0, 1.0, 1.0 / scale);
  glass.edge = outer * toCard;
  glass.lens = outlineOf(lens, kLensSoftness) * toCard;
  glass.pixel = toCard.z;
  glass.toWindow = mat2(scale);
  return glass;
}
