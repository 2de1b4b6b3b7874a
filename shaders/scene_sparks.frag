in vec2 vOffset;
in vec3 vColor;
out vec4 oColor;

void main() {
  float squared = dot(vOffset, vOffset);
  oColor = vec4(vColor * max(1.0 - squared, 0.0) / (0.7 + squared * 14.0), 0.0);
}
