#pragma once

#include <span>

#include "frostpane/gl/objects.hpp"
#include "frostpane/schema/instance.hpp"

namespace frostpane {

/// A frame's cards as a float texture, in which either shader stage can look up any card.
class CardTexture {
 public:
  /// `cardTexel` in shaders/card_shared.glsl relies on it.
  static constexpr int kCardsInRow = 32;

  void upload(std::span<const Instance> cards);
  [[nodiscard]] GLuint name() const { return texture_.name(); }

 private:
  gl::Texture texture_;
  int rows_ = 0;
};

}  // namespace frostpane
