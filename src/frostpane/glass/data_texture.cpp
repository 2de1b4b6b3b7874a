#include "frostpane/glass/data_texture.hpp"

#include <bit>

namespace frostpane {

void DataTexture::upload(std::span<const std::byte> texels) {
  if (texels.empty()) return;
  const auto count = static_cast<int>(texels.size() / sizeof(glm::vec4));
  const int fullRows = count / texelsInRow_;
  const int rest = count % texelsInRow_;

  const bool grows = fullRows >= rows_;
  if (grows) texture_ = gl::Texture::create();
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  if (grows) {
    rows_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(fullRows + 1)));
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32F, texelsInRow_, rows_);
    // A float texture is incomplete with any other filter.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  const auto write = [&](int firstRow, int rows, int columns) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, columns, rows, GL_RGBA, GL_FLOAT,
                    &texels[sizeof(glm::vec4) * firstRow * texelsInRow_]);
  };
  if (fullRows > 0) write(0, fullRows, texelsInRow_);
  if (rest > 0) write(fullRows, 1, rest);
}

}  // namespace frostpane
