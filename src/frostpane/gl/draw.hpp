#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>

#include "frostpane/gl/objects.hpp"
#include "frostpane/gl/program_key.hpp"

namespace frostpane::gl {

/// Colours are premultiplied.
enum class Blend : unsigned char { none, over };

/// One draw call with all of its state. It has no attributes. Names must be string literals, which are told
/// apart by address.
struct Draw {
  struct Uniform {
    enum class Type : unsigned char { vec4, vec4Array, mat4, sampler };
    const char* name;
    Type type;
    glm::vec4 value;
    const float* values;
    GLuint countOrTexture;
  };

  /// What the pass does, for a `Device::Observer`.
  const char* label = "";
  ProgramKey program;
  Surface target;
  GLenum primitive = GL_TRIANGLES;
  int count = 3;
  int instances = 1;
  Blend blend = Blend::none;
  ShortList<Uniform, 32> uniforms;

  Draw& set(const char* name, glm::vec4 value);
  /// Arrays and matrices are not copied, and must live until the draw is submitted.
  Draw& setArray(const char* name, std::span<const glm::vec4> values);
  Draw& setMatrix(const char* name, const glm::mat4& matrix);
  Draw& sample(const char* name, GLuint texture);
};

}  // namespace frostpane::gl
