#include "frostpane/glass/card_texture.hpp"

#include <bit>

namespace frostpane {

void CardTexture::upload(std::span<const Instance> cards) {
  if (cards.empty()) return;
  constexpr int kTexels = sizeof(Instance) / sizeof(glm::vec4);
  const int fullRows = static_cast<int>(cards.size()) / kCardsInRow;
  const int rest = static_cast<int>(cards.size()) % kCardsInRow;

  const bool grows = fullRows >= rows_;
  if (grows) texture_ = gl::Texture::create();
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  if (grows) {
    rows_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(fullRows + 1)));
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32F, kCardsInRow * kTexels, rows_);
    // A float texture is incomplete with any other filter.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  const auto write = [cards](int firstRow, int rows, int columns) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, columns * kTexels, rows, GL_RGBA, GL_FLOAT,
                    &cards[static_cast<std::size_t>(firstRow) * kCardsInRow]);
  };
  if (fullRows > 0) write(0, fullRows, kCardsInRow);
  if (rest > 0) write(fullRows, 1, rest);
}

}  // namespace frostpane
