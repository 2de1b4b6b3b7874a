#pragma once

#include <optional>

#include "frostpane/blur/plan.hpp"
#include "frostpane/blur/regions.hpp"
#include "frostpane/grab/output.hpp"

namespace frostpane {

/// A texture, with the part of the window that it covers.
struct Layout {
  Grid grid;
  Rows rows = Rows::bottomFirst;

  [[nodiscard]] Mapping toUv() const { return toTexture(grid.box, rows); }
};

/// The program of a pass that reads the source or, with none, an earlier pass.
gl::ProgramKey blitProgram(const BlurPass& pass, TapForm form, std::optional<SourceKey> source);
gl::ProgramKey presentProgram(SourceKey source);

/// Draws one pass within `regions`, reading the source.
void blit(gl::Device& device, const BlurPass& pass, TapForm form, const Regions& regions, const Source& from,
          gl::Surface to, Rows rows);

/// Draws one pass within `regions`, reading an earlier pass's texture.
void blit(gl::Device& device, const BlurPass& pass, TapForm form, const Regions& regions, glm::ivec2 window,
          GLuint from, const Layout& layout, gl::Surface to);

/// Fills the output with the source.
void present(gl::Device& device, const Source& source, const Output& output);

/// Unity's Graphics.BlitMultiTap: fills `to` with the mean of samples at 1–8 offsets, in texels of `from`.
/// Returns false, and draws nothing, for any other number of offsets.
bool multiTapBlit(gl::Device& device, const gl::Target& from, gl::Surface to,
                  std::span<const glm::vec2> offsets, TapForm form);

}  // namespace frostpane
