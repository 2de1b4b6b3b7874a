// The fragment's place in the grab, in the ways of frostpane::ScreenPosition.
vec2 grabPoint() {
#if POSITION == 2
  return mapBy(uGrabToWindow, (floor(gl_FragCoord.xy) + 0.5) / uScreen.xy);
#elif POSITION == 3
  return mapBy(uGrabToWindow, gl_FragCoord.xy / uScreen.xy);
#else
  return vScreenPos.xy / vScreenPos.w;
#endif
}
