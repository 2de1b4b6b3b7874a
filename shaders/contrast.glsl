// Holds each pixel's luminance to one side of a grey. It has no memory, so it cannot lag or flicker.
//
// sRGB decodes as ((c + 0.055) / 1.055)^2.4. After that shift, scaling a colour by k scales the grey of equal
// luminance by exactly k.
const vec3 kLuma = vec3(0.2126, 0.7152, 0.0722);

#define shifted(color) (((color) + 0.055) / 1.055)
#define unshifted(color) ((color) * 1.055 - 0.055)

float greyOf(vec3 color) { return pow(dot(kLuma, pow(color, vec3(2.4))), 1.0 / 2.4); }

// Squeezes all that is above a knee into the room under the limit, so bright shapes stay faintly visible.
float squeeze(float value, float limit) {
  float knee = 0.82 * limit;
  float above = max(value - knee, 0.0);
  return min(value, knee) + above / (1.0 + above * (1.0 / max(limit - knee, 1e-4) - 1.0 / (1.0 - knee)));
}

// Darkening and lightening both drain colour, so as much is put in beforehand.
vec3 enrich(vec3 color, float luma, float drain) {
  return max(luma + (color - luma) * clamp(0.4 + 0.6 * drain, 1.0, 1.6), 0.0);
}

vec3 darken(vec3 color, float lightest) {
  float luma = dot(kLuma, color);
  float drain = luma / max(lightest, 0.01);
  // Dark yellow is mud, so yellow turns towards amber as it dims, as it does in deep glass.
  color.g -= max(min(color.r, color.g) - color.b, 0.0) * clamp(0.5 * drain - 0.45, 0.0, 0.4);
  color = shifted(enrich(color, luma, drain));
  float grey = greyOf(color);
  // Near black sRGB is not a power, and the second bound takes over.
  return clamp(unshifted(color * squeeze(grey, shifted(lightest)) / grey), 0.0, min(4.0 * lightest, 1.0));
}

vec3 lighten(vec3 color, float darkest) {
  float luma = dot(kLuma, color);
  color = shifted(min(enrich(color, luma, (1.0 - luma) / max(1.0 - darkest, 0.01)), 1.0));
  vec3 linear = pow(color, vec3(2.4));
  float luminance = dot(kLuma, linear);
  float grey = pow(luminance, 1.0 / 2.4);
  float wanted = 1.0 - squeeze(1.0 - grey, 1.0 - shifted(darkest));
  // On the way to white the grey stays above both its tangent and the channels' mean. Either bound is safe.
  float mean = dot(kLuma, color);
  float slope = dot(kLuma, linear / color) * grey / luminance - grey;
  float amount = min((wanted - grey) / max(slope, 1e-4), (wanted - mean) / max(1.0 - mean, 1e-4));
  return unshifted(mix(color, vec3(1.0), clamp(amount, 0.0, 1.0)));
}
