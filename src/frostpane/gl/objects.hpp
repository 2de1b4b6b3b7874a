#pragma once

#include <GLES3/gl3.h>

#include <cstddef>
#include <glm/vec2.hpp>
#include <span>
#include <utility>

namespace frostpane::gl {

enum class Kind : unsigned char { buffer, texture, framebuffer, vertexArray, program };

GLuint createObject(Kind kind);
void deleteObject(Kind kind, GLuint name);

/// How many GL objects this library has ever made, and how many are alive.
struct ObjectCounts {
  std::size_t created = 0;
  std::size_t alive = 0;
};
ObjectCounts objectCounts();

/// Owns one GL name. Empty until made by `create`.
template <Kind kKind>
class Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() {
    if (name_ != 0) deleteObject(kKind, name_);
  }

  static Object create() {
    Object object;
    object.name_ = createObject(kKind);
    return object;
  }
  [[nodiscard]] GLuint name() const { return name_; }
  explicit operator bool() const { return name_ != 0; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<Kind::buffer>;
using Texture = Object<Kind::texture>;
using Framebuffer = Object<Kind::framebuffer>;
using VertexArray = Object<Kind::vertexArray>;
using Program = Object<Kind::program>;

/// Where a draw goes. Framebuffer 0 is the canvas.
struct Surface {
  GLuint framebuffer = 0;
  glm::ivec2 size{0};
  bool operator==(const Surface&) const = default;
};

/// Every format used takes four bytes a texel.
struct TargetDesc {
  glm::ivec2 size{0};
  GLenum format = GL_RGBA8;
  GLenum wrap = GL_CLAMP_TO_EDGE;

  [[nodiscard]] std::size_t bytes() const {
    return std::size_t{4} * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
  }
  bool operator==(const TargetDesc&) const = default;
};

/// A bilinear texture that can be drawn into.
struct Target {
  explicit Target(const TargetDesc& description);
  [[nodiscard]] Surface surface() const { return {framebuffer.name(), desc.size}; }

  TargetDesc desc;
  Texture texture = Texture::create();
  Framebuffer framebuffer = Framebuffer::create();
};

}  // namespace frostpane::gl
