#pragma once

#include "frostpane/gl/device.hpp"
#include "frostpane/grab/source.hpp"

namespace frostpane {

/// The colour target of a frame, and its place in the window.
struct Output {
  gl::Surface surface;
  /// Its top left corner, in window pixels.
  glm::ivec2 origin{0};
  /// `topFirst` is Unity's flipped projection.
  Rows rows = Rows::bottomFirst;
  bool multisampled = false;
  /// That of a multisampled output, since samples resolve only into their own format: `GL_RGBA8`, `GL_RGB8`
  /// or `GL_RGB10_A2`.
  GLenum format = GL_RGBA8;
  /// It already shows a backdrop's picture, which `Backdrop::drawPicture = false` then does not clear.
  bool showsPicture = false;

  [[nodiscard]] Box box() const { return {origin, origin + surface.size}; }
};

/// A copy of part of the output, as GrabPass makes it.
struct Grab {
  gl::Lease target;
  Picture picture;
};

/// Copies the output's pixels within `region` to a pooled target of `size`, which must hold them.
Grab grabOutput(gl::Device& device, const Output& output, const Box& region, glm::ivec2 size);

/// Draws a picture that has one texel for each of its pixels. Unlike a copy, this can blend, and can go to
/// a multisampled output.
void paste(gl::Device& device, const Picture& picture, const Output& output, gl::Blend blend);
/// The length of `uQuads` in shaders/blit.vert.
inline constexpr std::size_t kMostPastedParts = 96;
/// The same for only these parts of the window, which must not overlap.
void paste(gl::Device& device, const Picture& picture, const Output& output, gl::Blend blend,
           std::span<const Box> parts);
gl::ProgramKey pasteProgram();

}  // namespace frostpane
