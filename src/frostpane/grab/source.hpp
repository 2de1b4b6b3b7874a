#pragma once

#include <cstdint>

#include "frostpane/color.hpp"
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

/// The mip level at which a texture is read when it is shown at this size. Above 0 it needs mipmaps.
int mipLevel(glm::ivec2 texels, glm::vec2 pixels);

/// The part of a `Source` that chooses the variant of shaders/source.glsl.
struct SourceKey {
  bool backdrop = false;
  /// The background shows around the backdrop or through it.
  bool framed = false;
  bool grab = false;

  /// For a source with this backdrop, whether or not that has its texture yet.
  static SourceKey expecting(const Picture& backdrop, glm::ivec2 window);
  void addTo(gl::ProgramKey& program) const;
};

/// What glass looks at: a grab over a backdrop over a colour. Either picture may be absent.
struct Source {
  glm::ivec2 window{0};
  glm::vec3 background{0.0F};
  Picture backdrop;
  Picture grab;
  /// How much of the grab shows, 0–1.
  float presence = 1.0F;
  ColorSpace colorSpace = ColorSpace::srgb;
  bool operator==(const Source&) const = default;

  [[nodiscard]] SourceKey key() const;
  /// Gives a draw the uniforms of shaders/source.glsl.
  void bind(gl::Draw& draw) const;
};

}  // namespace frostpane
