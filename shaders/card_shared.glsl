// What card.vert hands to card.frag. schema/instance.json declares and explains each card's values.
#define INTERIOR (PART == 0)
#define RIM (PART == 1)
#define SHADOW_PART (PART == 2)
#define PROBE (PART == 3)

PASSED vec2 vLocal;
PASSED vec4 vScreenPos;
// The card's place in uCards, from which either stage can read any card.
flat PASSED int vCard;
#if LOCAL
flat PASSED int vContentCount;
#endif
#include "card_data.glsl"

uniform sampler2D uCards;

// CardTexture::kCardsInRow is 32.
vec4 cardTexel(int card, int texel) {
  return texelFetch(uCards, ivec2((card & 31) * CARD_TEXELS + texel, card >> 5), 0);
}

uniform vec4 uScreen;  // The output's size, the sign of y in a screen position, and the draw's first card.

uniform vec4 uGrabToWindow, uBlurMap;

// The vertex stage takes a screen position on to the window, and where a pixel needs nothing but one tap of
// the blur, on to that texture. Both maps are affine, so they commute with the divide by w.
#define ONE_TAP (BLURRED && !RUNGS && !STAIN && !LENS && !CLIPPED && POSITION < 2)

// The lens has wider corners than its bevel, or it would crease along their diagonals.
float lensRadius(float bevel, vec2 size) { return min(1.5 * bevel, 0.5 * min(size.x, size.y)); }

#if RUNGS
// For each rung: the mapping from the window to its atlas's texels, then its variance.
uniform vec4 uRungs[52], uLastRung;

// The rungs around a variance. Blending them by variance gives exactly the asked width.
void pickRungs(float variance, out vec4 evenMap, out vec4 oddMap, out float oddShare) {
  evenMap = oddMap = uRungs[0];
  oddShare = 0.0;
#if RUNGS > 1
  for (int i = 0; i < int(uLastRung.x); ++i) {
    float low = uRungs[2 * i + 1].x;
    if (i > 0 && variance <= low) break;
    float upper = clamp((variance - low) / (uRungs[2 * i + 3].x - low), 0.0, 1.0);
    int odd = i & 1;
    evenMap = uRungs[2 * (i + odd)];
    oddMap = uRungs[2 * (i + 1 - odd)];
    oddShare = odd == 0 ? upper : 1.0 - upper;
  }
#endif
}

#if !PROGRESSIVE
flat PASSED vec4 vEvenMap, vOddMap;
flat PASSED float vOddShare;
#endif
#endif
