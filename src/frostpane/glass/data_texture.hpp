#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "frostpane/gl/objects.hpp"

namespace frostpane {

/// A frame's cards or tiles as a float texture, in which either shader stage can look up any of them.
class DataTexture {
 public:
  explicit DataTexture(int texelsInRow) : texelsInRow_(texelsInRow) {}

  /// Each texel is four floats.
  void upload(std::span<const std::byte> texels);
  [[nodiscard]] GLuint name() const { return texture_.name(); }

 private:
  gl::Texture texture_;
  int texelsInRow_;
  int rows_ = 0;
};

}  // namespace frostpane
