// What card.vert hands to card.frag. schema/instance.json declares and explains each card's values.
#define INTERIOR (PART == 0)
#define RIM (PART == 1)
#define SHADOW_PART (PART == 2)
#define PROBE (PART == 3)
#define CONTENT_MAP (PART == 4)

// CardRenderer's kContentTexel.
const float kContentTexel = 4.0;

// How far from its card the look of one that merges reaches.
float spanOf(float merge) { return 2.0 * merge + 1.0; }

#if TILED
// A tile is a box of the window, so the point on its card needs a divide.
PASSED vec2 vPoint;
PASSED vec3 vPlane;
#define vLocal (vPlane.xy / vPlane.z)
// Its first member's texel, how many members it has, and 1 if their lens is softer than their outline.
flat PASSED ivec3 vMembers;

uniform sampler2D uTiles;

// BodyTiles::kTexelsInRow is 1024.
vec4 tileTexel(int texel) { return texelFetch(uTiles, ivec2(texel & 1023, texel >> 10), 0); }
#else
PASSED vec2 vLocal;
#endif
PASSED vec4 vScreenPos;
// The card's place in uCards, from which either stage can read any card.
flat PASSED int vCard;
#if LOCAL
flat PASSED int vContentCount;
#endif
#include "card_data.glsl"

uniform sampler2D uCards;

// CardRenderer::kCardsInRow is 32.
vec4 cardTexel(int card, int texel) {
  return texelFetch(uCards, ivec2((card & 31) * CARD_TEXELS + texel, card >> 5), 0);
}

uniform vec4 uScreen;  // The output's size, the sign of y in a screen position, and the draw's first card or tile.

uniform vec4 uGrabToWindow, uBlurMap;

// The vertex stage takes a screen position on to the window, and where a pixel needs nothing but one tap of
// the blur, on to that texture. Both maps are affine, so they commute with the divide by w.
#define ONE_TAP (BLURRED && !RUNGS && !STAIN && !LENS && !MAGNIFIED && !CLIPPED && POSITION < 2)

// The lens has wider corners than its bevel, or it would crease along their diagonals.
float lensRadius(float bevel, vec2 size) { return min(1.5 * bevel, 0.5 * min(size.x, size.y)); }

// A corner that is flatter than round cuts as deep as a round one with this many times its radius.
vec4 cornerSpans(vec4 exponents) { return max((1.0 - exp2(-1.0 / exponents)) / (1.0 - sqrt(0.5)), 1.0); }

#if RUNGS
// For each rung: the mapping from the window to its atlas's texels, then its variance.
uniform vec4 uRungs[52], uLastRung;

// The rungs around a variance. Blending them by variance gives exactly the asked width.
void pickRungs(float variance, out vec4 evenMap, out vec4 oddMap, out float oddShare) {
  evenMap = oddMap = uRungs[0];
  oddShare = 0.0;
#if RUNGS > 1
  int lower = 0;
  for (int stride = 16; stride > 0; stride /= 2) {
    int higher = min(lower + stride, int(uLastRung.x) - 1);
    if (variance > uRungs[2 * higher + 1].x) lower = higher;
  }
  float low = uRungs[2 * lower + 1].x;
  float upperShare = clamp((variance - low) / (uRungs[2 * lower + 3].x - low), 0.0, 1.0);
  int odd = lower & 1;
  evenMap = uRungs[2 * (lower + odd)];
  oddMap = uRungs[2 * (lower + 1 - odd)];
  oddShare = odd == 0 ? upperShare : 1.0 - upperShare;
#endif
}

#if !PROGRESSIVE
flat PASSED vec4 vEvenMap, vOddMap;
flat PASSED float vOddShare;
#endif
#endif
