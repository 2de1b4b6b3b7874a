#pragma once

// From the records of schema/records.json to the library's types, and back. Any bit pattern is safe to read.

#include "frostpane/page/frame_planner.hpp"
#include "frostpane/page/textures.hpp"
#include "frostpane/schema/records.hpp"

namespace frostpane::wasm {

/// A frame's record, and its layers' after it.
struct FrameRecords {
  record::Frame frame;
  std::array<record::Layer, schema::kMostLayers> layers;
};

page::StageView readView(const record::StageView& in);
page::StageCard readCard(const record::Card& in);
/// Has only a backdrop and a technique.
Frame readFrame(const FrameRecords& in, const page::Textures& textures);
Kernel readKernel(double index);
Box readBounds(const record::Bounds& in);

record::Rect toRecord(gl::PixelRect rect);

}  // namespace frostpane::wasm
