// The fragment's texture coordinates in the grab, in the ways of frostpane::ScreenPosition.
vec2 grabUv() {
#if POSITION == 2
  return (floor(gl_FragCoord.xy) + 0.5) / uScreen.xy;
#elif POSITION == 3
  return gl_FragCoord.xy / uScreen.xy;
#else
  return vScreenPos.xy / vScreenPos.w;
#endif
}
