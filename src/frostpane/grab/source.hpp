#pragma once

#include <cstdint>

#include "frostpane/geometry.hpp"
#include "frostpane/gl/draw.hpp"

namespace frostpane {

/// A texture laid in the window. It must be premultiplied, bilinear and clamped at its edges.
struct Picture {
  GLuint texture = 0;
  /// In texels. If there are more of them than pixels, give the texture mipmaps.
  glm::ivec2 size{0};
  Rows rows = Rows::topFirst;
  /// Where the whole texture lies, in window pixels with y down.
  Box box;
  /// The part of the window in which it shows.
  Box clip{glm::vec2(-INFINITY), glm::vec2(INFINITY)};
  /// Has no transparent texel, which spares some arithmetic.
  bool opaque = false;
  /// Change it whenever the texels change.
  std::uint32_t version = 0;
  bool operator==(const Picture&) const = default;
};

/// What glass looks at: a grab over a backdrop over a colour. Either picture may be absent.
struct Source {
  glm::ivec2 window{0};
  glm::vec3 background{0.0F};
  Picture backdrop;
  Picture grab;
  /// How much of the grab shows, 0–1.
  float presence = 1.0F;
  bool operator==(const Source&) const = default;

  /// Gives a draw what shaders/source.glsl needs.
  void bind(gl::Draw& draw) const;
};

}  // namespace frostpane
