#pragma once

// Starts compiling the programs of frames that are likely to follow, so that those need no stand-in. Where
// the driver would make the page wait for them, it does nothing.

#include "frostpane/stage.hpp"

namespace frostpane::page {

/// Measured cards turn between light and dark ink by themselves, and their text does not wait for its glass.
void prepareOtherInk(Stage& stage, Frame frame);

/// That, a first overlap, and a lone picture that becomes a stack of layers, as when a cross-fade starts.
void prepareLikelyFrames(Stage& stage, const Frame& frame);

/// For a frame with a lone picture, which need not have loaded, in place of its layers.
Frame withLonePicture(Frame frame);

}  // namespace frostpane::page
