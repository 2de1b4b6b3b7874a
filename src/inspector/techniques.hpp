#pragma once

#include <span>

#include "frostpane/stage.hpp"

namespace frostpane::inspector {

/// The choices that the library has and the elements do not. They are laid over each frame.
struct Techniques {
  enum class Names : unsigned char { none, two, commandBuffer };

  void apply(Stage& stage, Frame& frame, std::span<Card> cards) const;
  bool operator==(const Techniques&) const = default;

  Names names = Names::none;
  FrameStage bufferStage = FrameStage::afterSky;
  ScreenPosition position = ScreenPosition::computeGrabScreenPos;
  bool flippedProjection = false;
  bool grabTopFirst = false;
  bool checkerboard = false;
  bool pane = false;
  TapForm tapForm = TapForm::firstOffset;
};

/// In window pixels. The median passes over the few cards that keep a look of their own.
float medianSigma(std::span<const Card> cards);

}  // namespace frostpane::inspector
