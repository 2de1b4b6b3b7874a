// The glass of cards that merge: one outline and one lens, and a blend of the looks of the cards nearby.

// The view across a thin neck would turn over within a pixel or two, and sparkle.
const float kLensSoftness = 0.5;

#if BLENDED
// 1 on a member and 0 from its span on. Then that times the nearness of its content.
vec2 holdOf(Member member) {
  vec2 local = vLocal;
  vec2 size = vSize.xy;
  vec4 content = vContent;
  // A fetch costs more than all of the sums, and the tile's own card needs none.
  if (member.card != vCard) {
    mat2 gradients;
    local = localOn(member, vPoint, gradients);
    size = UNEVEN == 1 ? cardTexel(member.card, SizeTexel).xy : 2.0 * member.halfSize / member.extra.y;
    content = cardTexel(member.card, ContentTexel);
  }
  float away = distance(local, clamp(local, vec2(0.0), size)) * member.extra.y;
  // Content that fills its card fills the bridges too.
  float hold = 1.0 - smoothstep(LOCAL == 1 ? 0.0 : 0.5 * member.extra.z, spanOf(member.extra.z), away);
  return hold * vec2(1.0, LOCAL == 1 ? nearContent(member.card, local, content, int(member.extra.x), 0.0) : 1.0);
}

// Each member counts by its nearness. Under content, though, a card's limits hold whatever its neighbours have.
Glass blendedLook() {
  Glass sum = Glass(vec3(0.0), vec3(0.0), 1.0, mat2(0.0), vec2(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec3(0.0), 0.0, 0.0,
                    vec2(0.0), vec2(0.0), vec3(0.0));
  float total = 1e-9;
  // The most grain, and the darkest and lightest grey.
  vec3 limits = vec3(1.0, 0.0, 1.0);
  vec2 free = vec2(1.0);
  // Those greys by how far they apply, and the sum of that.
  vec4 greys = vec4(0.0, 1e-9, 1e-9, 1e-9);
  for (int i = 0; i < vMembers.y; ++i) {
    Member member = memberAt(i);
    float near = spanOf(member.merge) - outlineOf(member, vPoint, 0.0).z;
    int card = member.card;
    vec4 grade = cardTexel(card, GradeTexel);
    vec2 hold = holdOf(member);
    vec2 limited = vec2(grade.z > 0.0, grade.w < 1.0) * hold.y;
    free *= 1.0 - limited;
    greys += vec4(grade.zw * limited, limited);
    vec3 own = mix(vec3(0.2, 0.0, 1.0), grade.yzw, vec3(max(limited.x, limited.y), hold.xx));
    limits = vec3(min(limits.x, own.x), max(limits.y, own.y), min(limits.z, own.z));
    if (near <= 0.0) continue;

    mat2 gradients;
    vec2 local = localOn(member, vPoint, gradients);
    vec4 size = cardTexel(card, SizeTexel);
    vec4 tint = cardTexel(card, TintTexel);
    vec4 surface = cardTexel(card, SurfaceTexel);
    mat2 toWindow = UNEVEN == 1 ? mat2(cardTexel(card, JacobianTexel)) : mat2(size.w);
    float weight = near * near * near * size.z;
    total += weight;
    sum.toWindow += mat2(weight * size.w);
    sum.light += weight * normalize(toWindow * (LIT == 1 ? surface.zw : kLight));
    sum.optics += weight * cardTexel(card, OpticsTexel);
    sum.tint += weight * vec4(tint.rgb * tint.a, tint.a);
    sum.grade += weight * grade;
    sum.zoom += weight * cardTexel(card, ZoomTexel).xyz;
    sum.opacity += weight * size.z;
    sum.sigma += weight * sigmaAt(cardTexel(card, SigmaTexel), clamp(local, vec2(0.0), size.xy));
#if STAIN
    sum.bump += toWindow * bumpAt(local, size.xy) * surface.x * weight;
    sum.stain += weight * stainAt(local, size.xy, surface.y);
#endif
  }
  // Between light ink and dark, each limit gives way where the other must hold.
  vec2 limited = 1.0 - free;
  limited.x *= free.y / max(1.0 - limited.x * limited.y, 1e-6);
  limited.y *= 1.0 - limited.x;
  limits.yz = vec2(max(limits.y, greys.x / greys.z), min(limits.z, greys.y / greys.w));
  float share = 1.0 / total;
  return Glass(sum.edge, sum.lens, 1.0, sum.toWindow * share, sum.light * share, sum.optics * share,
               vec4(sum.tint.rgb / max(sum.tint.a, 1e-9), sum.tint.a * share),
               vec4(sum.grade.x * share, min(sum.grade.y * share, limits.x), limits.yz),
               MAGNIFIED == 1 ? sum.zoom * share : vec3(0.0, 0.0, 1.0), sum.opacity * share, sum.sigma * share, limited,
               sum.bump * share, sum.stain * share);
}
#endif

// Leaves the outlines unset. Its units are turned as the window is.
Glass bodyLook() {
#if BLENDED
  if (vMembers.y > 1) return blendedLook();
#endif
  Glass glass = ownLook();
  glass.light = normalize(glass.toWindow * glass.light);
  glass.toWindow = mat2(vSize.w);
  return glass;
}

Glass glassHere() {
#if RIM
  vec3 lens = bodyOutline(true);
  // The lens lies within the outline, which matters only as far in as the rim's line goes.
  vec3 edge = vMembers.z == 1 && lens.z > -5.0 * vSize.w ? bodyOutline(false) : lens;
  if (edge.z >= 0.5) discard;
#endif
  Glass glass = bodyLook();
#if RIM
  glass.pixel = 1.0 / glass.toWindow[0].x;
  glass.edge = vec3(edge.xy * inversesqrt(slopeSquared(edge.xy, kSeamSlope)), edge.z * glass.pixel);
  glass.lens = vec3(lens.xy * inversesqrt(slopeSquared(lens.xy, kLensSoftness)), lens.z * glass.pixel);
#endif
  return glass;
}
