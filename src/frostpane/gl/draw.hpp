#pragma once

#include <array>
#include <cassert>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>

#include "frostpane/gl/objects.hpp"

namespace frostpane::gl {

/// A list of bounded length that needs no heap.
template <typename Item, std::size_t kCapacity>
class ShortList {
 public:
  void push(const Item& item) {
    assert(size_ < kCapacity && "raise this list's capacity");
    items_[size_++] = item;
  }
  [[nodiscard]] std::span<const Item> items() const { return {items_.data(), size_}; }

 private:
  std::array<Item, kCapacity> items_{};
  std::size_t size_ = 0;
};

/// Colours are premultiplied.
enum class Blend : unsigned char { none, over };
enum class Depth : unsigned char { none, test, testAndWrite };

/// One draw call with all of its state. Names must be string literals, which are told apart by address.
struct Draw {
  struct Define {
    const char* name;
    int value;
  };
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
  const char* vertexShader = nullptr;
  const char* fragmentShader = nullptr;
  Surface target;
  /// 0 draws with no attributes.
  GLuint vertexArray = 0;
  GLenum primitive = GL_TRIANGLES;
  int count = 3;
  int instances = 1;
  Blend blend = Blend::none;
  Depth depth = Depth::none;
  ShortList<Define, 24> defines;
  ShortList<Uniform, 24> uniforms;

  /// Each set of values is a program of its own, compiled when first needed.
  Draw& define(const char* name, int value);
  Draw& set(const char* name, glm::vec4 value);
  /// Arrays and matrices are not copied, and must live until the draw is submitted.
  Draw& setArray(const char* name, std::span<const glm::vec4> values);
  Draw& setMatrix(const char* name, const glm::mat4& matrix);
  Draw& sample(const char* name, GLuint texture);
};

}  // namespace frostpane::gl
