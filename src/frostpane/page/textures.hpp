#pragma once

#include <vector>

#include "frostpane/grab/source.hpp"

namespace frostpane::page {

/// Textures that the browser fills and the core samples.
class Textures {
 public:
  /// One transparent texel, since uploading a video that has no frame yet does nothing.
  GLuint create();
  void destroy(GLuint name);
  /// Notes that level 0 has new texels.
  void uploaded(GLuint name, glm::ivec2 size, Rows rows);

  /// With no place in the window yet. Has no texture if the name is not one of these.
  [[nodiscard]] Picture picture(GLuint name) const;
  /// Makes mipmaps if a texture that is shown at this size will be read from them.
  void fitTo(GLuint name, glm::vec2 shownSize);
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Entry {
    gl::Texture texture = gl::Texture::create();
    Picture picture;
    bool mipmapped = false;

    [[nodiscard]] GLuint name() const { return texture.name(); }
  };

  std::vector<Entry> entries_;
  // Shared by all, since GL may give a new texture an old name.
  std::uint32_t lastVersion_ = 0;
};

}  // namespace frostpane::page
