// A picture's texels as they are, alpha included.
uniform sampler2D uPicture;
uniform vec4 uPixelToTexel;
out vec4 fragment;

void main() { fragment = texelFetch(uPicture, ivec2(gl_FragCoord.xy * uPixelToTexel.xy + uPixelToTexel.zw), 0); }
