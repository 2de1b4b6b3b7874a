#pragma once

#include "frostpane/blur/chain.hpp"
#include "frostpane/glass/probe.hpp"
#include "frostpane/glass/schedule.hpp"
#include "frostpane/glass/stain_textures.hpp"
#include "frostpane/grab/screen_position.hpp"

namespace frostpane {

/// How cards find their pixels.
struct Addressing {
  ScreenPosition position = ScreenPosition::computeGrabScreenPos;
  /// How the blurred grab is stored.
  Rows grabRows = Rows::bottomFirst;
  /// Keeps only a checkerboard of 4×4 pixel blocks, fixed to the screen.
  bool checkerboard = false;
};

/// Draws batches of cards. Interiors, rims and shadows are one instanced draw each, so that the flat part of
/// a card pays for neither blending nor rim maths.
class Painter {
 public:
  Painter();

  void upload(const Schedule& schedule);
  void paint(gl::Device& device, const Schedule::Batch& batch, const Blurred& blurred, const Output& output,
             const Addressing& addressing);

  [[nodiscard]] const Probe& probe() const { return probe_; }
  [[nodiscard]] std::size_t bytes() const { return stainTextures_.bytes(); }

 private:
  void pointAt(std::size_t firstInstance);

  gl::Buffer instances_ = gl::Buffer::create();
  gl::VertexArray vertexArray_ = gl::VertexArray::create();
  std::size_t pointedAt_ = SIZE_MAX;
  StainTextures stainTextures_;
  Probe probe_;
};

}  // namespace frostpane
