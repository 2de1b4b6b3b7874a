// Stands in for GL under the fuzzer, which needs thousands of frames a second and no driver in its coverage.
// It reads every buffer that it is handed, for the sanitizers to check, and stops at what GL would refuse.
#include <GLES3/gl3.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace {

constexpr GLint kMaxSize = 1024;

void require(bool condition) {
  if (!condition) std::abort();
}

GLuint nextName() {
  static GLuint last = 0;
  return ++last;
}

std::vector<char>& buffer() {
  static std::vector<char> bytes;
  return bytes;
}

void touch(const void* data, std::size_t bytes) {
  buffer().resize(bytes);
  if (data != nullptr && bytes > 0) std::memcpy(buffer().data(), data, bytes);
}

}  // namespace

// NOLINTBEGIN(readability-named-parameter, readability-inconsistent-declaration-parameter-name)
void glGenBuffers(GLsizei, GLuint* name) { *name = nextName(); }
void glGenTextures(GLsizei, GLuint* name) { *name = nextName(); }
void glGenFramebuffers(GLsizei, GLuint* name) { *name = nextName(); }
void glGenVertexArrays(GLsizei, GLuint* name) { *name = nextName(); }
GLuint glCreateProgram() { return nextName(); }
void glGetIntegerv(GLenum, GLint* value) { *value = kMaxSize; }
void glGetProgramiv(GLuint, GLenum, GLint* value) { *value = GL_TRUE; }
GLint glGetUniformLocation(GLuint, const GLchar*) { return 0; }

void glTexStorage2D(GLenum, GLsizei, GLenum, GLsizei width, GLsizei height) {
  require(std::min(width, height) > 0 && std::max(width, height) <= kMaxSize);
}
void glViewport(GLint, GLint, GLsizei width, GLsizei height) { require(width > 0 && height > 0); }
void glDrawArraysInstanced(GLenum, GLint, GLsizei count, GLsizei instances) {
  require(count > 0 && instances > 0);
}
void glBufferData(GLenum, GLsizeiptr size, const void* data, GLenum) {
  touch(data, static_cast<std::size_t>(size));
}
void glTexSubImage2D(GLenum, GLint, GLint, GLint, GLsizei width, GLsizei height, GLenum, GLenum type,
                     const void* texels) {
  require(type == GL_FLOAT && width > 0 && height > 0);
  touch(texels, 4 * sizeof(GLfloat) * static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
}
void glUniform4fv(GLint, GLsizei count, const GLfloat* values) {
  touch(values, 4 * sizeof(GLfloat) * static_cast<std::size_t>(count));
}

GLsync glFenceSync(GLenum, GLbitfield) { return reinterpret_cast<GLsync>(&buffer()); }
void* glMapBufferRange(GLenum, GLintptr, GLsizeiptr length, GLbitfield) {
  touch(nullptr, static_cast<std::size_t>(length));
  return buffer().data();
}
// NOLINTEND(readability-named-parameter, readability-inconsistent-declaration-parameter-name)

// Every other call reaches the GL loader, which does nothing while no context is current.
