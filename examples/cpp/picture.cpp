#include "picture.hpp"

#include <array>

namespace {

constexpr const char* kVertex = R"(#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); })";

constexpr const char* kFragment = R"(#version 300 es
precision highp float;
out vec4 color;
void main() { color = mod(gl_FragCoord.x, 20.0) < 10.0 ? vec4(1.0, 0.4, 0.2, 1) : vec4(0.0, 0.2, 0.6, 1); })";

void attach(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

}  // namespace

Picture::Picture() : stripes_(glCreateProgram()) {
  attach(stripes_, GL_VERTEX_SHADER, kVertex);
  attach(stripes_, GL_FRAGMENT_SHADER, kFragment);
  glLinkProgram(stripes_);
}

void Picture::drawScene() const {
  // Frostpane restores no GL state, so set what the scene needs in every frame.
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, kWidth, kHeight);
  glDisable(GL_BLEND);
  glUseProgram(stripes_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

bool Picture::draw() {
  drawScene();

  const frostpane::Material glass{.blur = 20, .tint = {1, 1, 1, 0.2}, .bevel = 12, .highlight = 0.6F};
  const std::array cards{frostpane::Card::at({{60, 20}, {260, 120}}, 24, glass)};
  const frostpane::Status status = stage_.draw({
      .window = {kWidth, kHeight},
      .output = {.surface = {.framebuffer = 0, .size = {kWidth, kHeight}}},
      .cards = cards,
  });
  return status == frostpane::Status::done;
}
