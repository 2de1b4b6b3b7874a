#pragma once

#include "frostpane/geometry.hpp"

namespace frostpane {

/// How a fragment finds its place in the grab. The shaders' side is shaders/screen_position.glsl.
enum class ScreenPosition : unsigned char {
  /// Addresses the grab as it is stored, and so is right for every order of rows.
  computeGrabScreenPos,
  /// v = 0 is the picture's bottom.
  computeScreenPos,
  /// Whole pixel coordinates, plus a half.
  vpos,
  /// The pixel's centre.
  svPosition,
};

/// The sign that clip-space y takes on its way to v.
inline float screenPositionSign(ScreenPosition way, Rows output, Rows grab) {
  const bool flippedProjection = output == Rows::topFirst;
  const bool grabRowZeroAtPlusOne = output != grab;
  return (way == ScreenPosition::computeScreenPos ? flippedProjection : grabRowZeroAtPlusOne) ? -1.0F : 1.0F;
}

}  // namespace frostpane
