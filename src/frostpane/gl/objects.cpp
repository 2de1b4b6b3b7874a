#include "frostpane/gl/objects.hpp"

namespace frostpane::gl {
namespace {

// Per thread, as GL contexts are.
thread_local ObjectCounts counts;

}  // namespace

GLuint createObject(Kind kind) {
  ++counts.created;
  ++counts.alive;
  GLuint name = 0;
  switch (kind) {
    case Kind::buffer:
      glGenBuffers(1, &name);
      break;
    case Kind::texture:
      glGenTextures(1, &name);
      break;
    case Kind::framebuffer:
      glGenFramebuffers(1, &name);
      break;
    case Kind::vertexArray:
      glGenVertexArrays(1, &name);
      break;
    case Kind::program:
      name = glCreateProgram();
      break;
  }
  return name;
}

void deleteObject(Kind kind, GLuint name) {
  --counts.alive;
  switch (kind) {
    case Kind::buffer:
      glDeleteBuffers(1, &name);
      break;
    case Kind::texture:
      glDeleteTextures(1, &name);
      break;
    case Kind::framebuffer:
      glDeleteFramebuffers(1, &name);
      break;
    case Kind::vertexArray:
      glDeleteVertexArrays(1, &name);
      break;
    case Kind::program:
      glDeleteProgram(name);
      break;
  }
}

ObjectCounts objectCounts() { return counts; }

Target::Target(const TargetDesc& description) : desc(description) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexStorage2D(GL_TEXTURE_2D, 1, desc.format, desc.size.x, desc.size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, static_cast<GLint>(desc.wrap));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, static_cast<GLint>(desc.wrap));
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
}

}  // namespace frostpane::gl
