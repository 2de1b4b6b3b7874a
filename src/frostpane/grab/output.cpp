#include "frostpane/grab/output.hpp"

#include "shaders.hpp"

namespace frostpane {
namespace {

gl::Lease copyOf(gl::Device& device, const Output& output, gl::PixelRect rect) {
  gl::Lease copy = device.pool.acquire({.size = rect.size, .format = output.format});
  gl::Surface from = output.surface;
  if (output.multisampled && from.framebuffer == 0) {
    // A blit must match the format exactly, and that of a window's samples is the system's secret.
    device.copyToTexture("grab", from, *copy, rect.origin);
    return copy;
  }
  gl::Lease resolved;
  if (output.multisampled && rect.origin != glm::ivec2(0)) {
    // A resolve cannot move pixels.
    resolved = device.pool.acquire({.size = from.size, .format = output.format});
    device.copy("resolve", from, resolved->surface(), rect);
    from = resolved->surface();
  }
  device.copy("grab", from, copy->surface(), rect, -rect.origin);
  return copy;
}

}  // namespace

Grab grabOutput(gl::Device& device, const Output& output, const Box& region, glm::ivec2 size) {
  // The whole target is filled, so that no tap at its edge meets what an earlier borrower left.
  const glm::ivec2 corner = glm::clamp(glm::ivec2(glm::floor(region.min)) - output.origin, glm::ivec2(0),
                                       output.surface.size - size);
  const int firstRow = output.rows == Rows::topFirst ? corner.y : output.surface.size.y - corner.y - size.y;
  Grab grab{.target = copyOf(device, output, {{corner.x, firstRow}, size})};
  const Box box{output.origin + corner, output.origin + corner + size};
  grab.picture = {
      .texture = grab.target->texture.name(), .size = size, .rows = output.rows, .box = box, .clip = box};
  return grab;
}

gl::ProgramKey pasteProgram() { return {shaders::blit_vert, shaders::copy_frag}; }

void paste(gl::Device& device, const Picture& picture, const Output& output, gl::Blend blend) {
  paste(device, picture, output, blend, {&picture.box, 1});
}

void paste(gl::Device& device, const Picture& picture, const Output& output, gl::Blend blend,
           std::span<const Box> parts) {
  if (parts.empty()) return;
  const Mapping toOutput = toTexture(output.box(), output.rows);
  const Mapping pixelToTexel = Mapping{1.0F / glm::vec2(output.surface.size)}
                                   .then(toOutput.inverse())
                                   .then(toTexture(picture.box, picture.rows))
                                   .then({glm::vec2(picture.size)});
  std::array<glm::vec4, kMostPastedParts> quads{};
  for (std::size_t i = 0; i < parts.size(); ++i) quads[i] = toOutput.then(textureToClip())(parts[i]).edges();
  gl::Draw draw{.label = "paste",
                .program = pasteProgram(),
                .target = output.surface,
                .primitive = GL_TRIANGLE_STRIP,
                .count = 4,
                .instances = static_cast<int>(parts.size()),
                .blend = blend};
  draw.setArray("uQuads", quads)
      .set("uPixelToTexel", pixelToTexel.packed())
      .sample("uPicture", picture.texture);
  device.submit(draw);
}

}  // namespace frostpane
