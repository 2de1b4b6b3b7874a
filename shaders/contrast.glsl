// Keeps each pixel's luminance above or below a grey. It uses nothing from earlier frames, so it cannot lag or flicker.
//
// sRGB and Display P3 decode as ((c + 0.055) / 1.055)^2.4. After that shift, scaling a colour by k scales the grey of equal
// luminance by exactly k.
uniform vec4 uLuma;  // Each channel's share of luminance in the frame's colour space.
#define kLuma uLuma.rgb

#define shifted(color) (((color) + 0.055) / 1.055)
#define unshifted(color) ((color) * 1.055 - 0.055)

// That grey is the channels' power mean of order 2.4. Those of order 2 and 4 bound it and need no pow: it lies
// between the first and (2 × first + second) / 3, by Lyapunov's inequality.
float greyAtLeast(vec3 color) { return sqrt(dot(kLuma, color * color)); }
float greyAtMost(vec3 color) { return (2.0 * greyAtLeast(color) + sqrt(greyAtLeast(color * color))) / 3.0; }

// Squeezes all that is above a knee into the room under the limit. Part of the room is shared out evenly, so
// that the brightest shapes stay visible; the rest eases the slope down from 1.
float squeeze(float value, float limit) {
  float knee = 0.72 * limit;
  float room = limit - knee;
  float above = max(value - knee, 0.0) / (1.0 - knee);
  float steepness = ((1.0 - knee) / max(room, 1e-4) - 0.45) / 0.55;
  return min(value, knee) + room * min(above * mix(steepness / (1.0 + (steepness - 1.0) * above), 1.0, 0.45), 1.0);
}

// Darkening and lightening both drain colour, so some is put in beforehand. Pale colours get the most, or a
// low sun would dim to grey.
vec3 enrich(vec3 color, float luma, float drain) {
  vec3 chroma = color - luma;
  float pale = max(1.0 - length(chroma), 0.0);
  return max(luma + chroma * clamp(1.0 + 1.5 * (drain - 1.0) * pale * pale * pale, 1.0, 3.0), 0.0);
}

vec3 darken(vec3 color, float lightest) {
  float luma = dot(kLuma, color);
  float drain = luma / max(lightest, 0.01);
  color = enrich(color, luma, drain);
  // Dark yellow is mud, so yellow turns towards amber as it dims, as it does in deep glass.
  color.g -= max(min(color.r, color.g) - color.b, 0.0) * clamp(0.6 * drain - 0.55, 0.0, 0.45);
  color = shifted(color);
  float grey = greyAtMost(color);
  // Near black sRGB is not a power, and the second bound takes over.
  return clamp(unshifted(color * squeeze(grey, shifted(lightest)) / grey), 0.0, min(4.0 * lightest, 1.0));
}

vec3 lighten(vec3 color, float darkest) {
  float luma = dot(kLuma, color);
  color = shifted(min(enrich(color, luma, (1.0 - luma) / max(1.0 - darkest, 0.01)), 1.0));
  float grey = greyAtLeast(color);
  float wanted = 1.0 - squeeze(1.0 - grey, 1.0 - shifted(darkest));
  // The square of that bound is a quadratic in the way to white.
  vec3 toWhite = 1.0 - color;
  float a = dot(kLuma, toWhite * toWhite);
  float b = dot(kLuma, toWhite * color);
  float missing = max(wanted * wanted - grey * grey, 0.0);
  return unshifted(color + toWhite * min(missing / max(b + sqrt(b * b + a * missing), 1e-6), 1.0));
}
