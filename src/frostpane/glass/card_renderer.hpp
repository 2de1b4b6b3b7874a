#pragma once

#include "frostpane/blur/blurred_grab.hpp"
#include "frostpane/glass/data_texture.hpp"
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
class CardRenderer {
 public:
  /// Appends the programs that `draw` will use for a batch.
  static void listPrograms(const Schedule::Batch& batch, const FrostKey& frost, const Addressing& addressing,
                           std::vector<gl::ProgramKey>& programs);

  void upload(const Schedule& schedule);
  void draw(gl::Device& device, const Schedule::Batch& batch, const BlurredGrab& blurred,
            const Output& output, const Addressing& addressing);

  [[nodiscard]] const Probe& probe() const { return probe_; }
  [[nodiscard]] std::size_t bytes() const { return stainTextures_.bytes(); }

 private:
  /// `cardTexel` in shaders/card_shared.glsl relies on it.
  static constexpr int kCardsInRow = 32;

  DataTexture cards_{kCardsInRow * sizeof(Instance) / sizeof(glm::vec4)};
  DataTexture tiles_{BodyTiles::kTexelsInRow};
  std::uint32_t tilesVersion_ = 0;
  StainTextures stainTextures_;
  Probe probe_;
};

}  // namespace frostpane
