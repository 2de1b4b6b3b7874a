#include "frostpane/gl/draw.hpp"

namespace frostpane::gl {

Draw& Draw::set(const char* name, glm::vec4 value) {
  uniforms.push({name, Uniform::Type::vec4, value, nullptr, 1});
  return *this;
}

Draw& Draw::setArray(const char* name, std::span<const glm::vec4> values) {
  uniforms.push({name, Uniform::Type::vec4Array, {}, &values.front().x, static_cast<GLuint>(values.size())});
  return *this;
}

Draw& Draw::setMatrix(const char* name, const glm::mat4& matrix) {
  uniforms.push({name, Uniform::Type::mat4, {}, &matrix[0].x, 1});
  return *this;
}

Draw& Draw::sample(const char* name, GLuint texture) {
  uniforms.push({name, Uniform::Type::sampler, {}, nullptr, texture});
  return *this;
}

}  // namespace frostpane::gl
