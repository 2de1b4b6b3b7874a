#pragma once

// Chooses which part of a stage on a scrolling page is worked on, and which part of that the canvas covers.

#include "frostpane/geometry.hpp"
#include "frostpane/gl/device.hpp"

namespace frostpane::page {

/// Where a stage lies, in its own CSS pixels. Doubles, since a page can be longer than a float counts.
struct StageView {
  glm::dvec2 size{0.0};
  glm::dvec2 screenOrigin{0.0};
  glm::dvec2 screenSize{0.0};
  /// Device pixels to one of the stage's CSS pixels.
  double pixelRatio = 1.0;
};

/// The device pixels on and around the screen that become `Frame::window`.
struct WorkArea {
  /// Below the stage's own where that would need too large a texture.
  double pixelRatio = 1.0;
  glm::ivec2 stageSize{0};
  /// From the stage's corner.
  gl::PixelRect rect;
  bool operator==(const WorkArea&) const = default;

  [[nodiscard]] bool partial() const { return rect.size != stageSize; }
};

/// Gives `last` for as long as that will do. `reach` is how far past their boxes the cards see, in CSS
/// pixels.
WorkArea chooseWorkArea(const StageView& view, double reach, int maxTextureSize, const WorkArea& last);

/// A canvas around `drawn`, within the work area. It keeps the last size while it can, since moving a canvas
/// is cheap and resizing one is not.
gl::PixelRect fitOutput(const Box& drawn, glm::ivec2 workArea, gl::PixelRect last);

}  // namespace frostpane::page
