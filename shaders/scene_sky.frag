#include "scene_fragment.glsl"

in vec3 vColor;

void main() { oColor = vec4(dithered(vColor), 1.0); }
