#pragma once

#include "frostpane/frame.hpp"
#include "frostpane/grab/readback.hpp"

namespace frostpane::page {

/// Finds the lowest WCAG ratio of a card's ink from the pixels that were drawn: all of those under its
/// content. Samples could miss the worst, and would know nothing of grain or of other cards' shadows.
class ContrastReading {
 public:
  /// Call it straight after drawing `frame`. `background` lies between the glass and the text. Returns
  /// false if none of the card's content is in the output.
  bool start(const Frame& frame, std::size_t index, glm::vec4 background);
  [[nodiscard]] const Readback& readback() const { return readback_; }
  /// Waits unless the readback is ready.
  float take();

 private:
  /// Whether the window's pixel is under content, and clear of the bright line on the rim.
  [[nodiscard]] bool counts(glm::vec2 pixel) const;

  Readback readback_;
  /// Where the pixels lie in the window.
  Box region_;
  Rows rows_ = Rows::bottomFirst;
  ColorSpace space_ = ColorSpace::srgb;
  Instance shape_{};
  glm::mat3 toCard_{1.0F};
  glm::vec4 ink_{0.0F};
  glm::vec4 background_{0.0F};
};

}  // namespace frostpane::page
