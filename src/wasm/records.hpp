#pragma once

// From the records of schema/records.json to the library's types, and back. Any bit pattern is safe to read.

#include "frostpane/page/frame_planner.hpp"
#include "frostpane/page/textures.hpp"
#include "frostpane/schema/records.hpp"

namespace frostpane::wasm {

page::StageView readView(const record::StageView& in);
gl::PixelRect readPixelRect(const record::Rect& in);
page::StageCard readCard(const record::Card& in);
/// A group takes its members from the end of `layers`.
void pushLayer(const record::Layer& in, const page::Textures& textures, std::vector<BackdropLayer>& layers);
/// Has only a backdrop and a technique.
Frame readFrame(const record::Frame& in, std::vector<BackdropLayer> layers);
Kernel readKernel(double index);
Box readBounds(const record::Bounds& in);

record::Rect toRecord(gl::PixelRect rect);

}  // namespace frostpane::wasm
