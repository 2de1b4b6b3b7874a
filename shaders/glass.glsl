// The glass at one pixel: all that card.frag needs to know of the card, or of the body of cards, that covers it.
#include "content.glsl"

struct Glass {
  // The outline, the lens's softer one, and a pixel's length across the outline.
  vec3 edge, lens;
  float pixel;
  // Takes those, and the light, to the window.
  mat2 toWindow;
  vec2 light;
  // As in schema/instance.json.
  vec4 optics, tint, grade;
  vec3 zoom;
  float opacity, sigma;
  // How far the darkest and the lightest grey apply.
  vec2 limited;
  // The stain's shift in the window, and its colour.
  vec2 bump;
  vec3 stain;
};

float sigmaAt(vec4 sigma, vec2 local) { return max(dot(sigma.xyz, vec3(local, 1.0)), 0.0); }

#if STAIN
uniform sampler2D uBump, uStain;
uniform vec4 uStretched;

// The built-in textures tile at a fixed size; a page's own are stretched over the card.
vec2 textureUv(vec2 local, vec2 size, float stretched) { return local / (stretched > 0.0 ? size : vec2(320.0)); }

// A normal map's green points up.
vec2 bumpAt(vec2 local, vec2 size) {
  return (texture(uBump, textureUv(local, size, uStretched.x)).xy * 255.0 - 128.0) / 127.0 * vec2(1.0, -1.0);
}

vec3 stainAt(vec2 local, vec2 size, float amount) {
  vec4 stain = texture(uStain, textureUv(local, size, uStretched.y));
  return 1.0 + (stain.rgb - stain.a) * amount;
}
#endif

// For cards that merge and look alike, how far the contrast limits apply.
uniform sampler2D uContentMap;
uniform vec4 uWindowToContent;

// All but the outlines.
Glass ownLook() {
  Glass glass = Glass(vec3(0.0), vec3(0.0), 1.0, mat2(vJacobian), LIT == 1 ? vSurface.zw : kLight, vOptics, vTint, vGrade,
                      MAGNIFIED == 1 ? vZoom.xyz : vec3(0.0, 0.0, 1.0), vSize.z, sigmaAt(vSigma, vLocal), vec2(1.0),
                      vec2(0.0), vec3(1.0));
#if LOCAL && TILED && !BLENDED
  glass.limited = vec2(textureLod(uContentMap, mapBy(uWindowToContent, vPoint), 0.0).r);
#elif LOCAL
  glass.limited = vec2(nearContent(vCard, vLocal, vContent, vContentCount, 0.0));
#endif
#if STAIN
  glass.bump = glass.toWindow * bumpAt(vLocal, vSize.xy) * vSurface.x;
  glass.stain = stainAt(vLocal, vSize.xy, vSurface.y);
#endif
  return glass;
}

#if TILED
#include "body_glass.glsl"
#else
Glass glassHere() {
  Glass glass = ownLook();
#if RIM
  glass.edge = ownOutline(vLocal, 0.0);
  glass.pixel = pixelAcross(glass.edge);
  glass.lens = ownOutline(vLocal, lensRadius(vOptics.x, vSize.xy));
#endif
  return glass;
}
#endif
