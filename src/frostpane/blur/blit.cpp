#include "frostpane/blur/blit.hpp"

#include "shaders.hpp"

namespace frostpane {
namespace {

bool shaderMakesCone(const BlurPass& pass, TapForm form) {
  return form == TapForm::firstOffset && pass.taps.isCone;
}

std::span<const glm::vec4> tapsOf(const BlurPass& pass, TapForm form) {
  return pass.taps.items().first(shaderMakesCone(pass, form) ? 1 : pass.taps.count);
}

void submit(gl::Device& device, gl::Draw& draw, const BlurPass& pass, TapForm form, const Regions& regions,
            gl::Surface to, Rows rows) {
  const Mapping toUv = toTexture(pass.store.box, rows);
  std::array<glm::vec4, Regions::kMost> quads{};
  std::size_t count = 0;
  for (const Box& region : regions.boxes()) {
    // Grown by a texel, so that no centre on a region's edge is left to the rasteriser's rounding.
    const Box box = intersection(region.grown(pass.grid.texel().x), pass.grid.box);
    if (!box.empty()) quads[count++] = toUv.then(textureToClip())(box).edges();
  }
  if (count == 0) return;

  const std::span<const glm::vec4> taps = tapsOf(pass, form);
  draw.label = pass.label;
  draw.target = to;
  draw.primitive = GL_TRIANGLE_STRIP;
  draw.count = 4;
  draw.instances = static_cast<int>(count);
  draw.setArray("uQuads", {quads.data(), count})
      .set("uPixelToWindow", Mapping{1.0F / glm::vec2(to.size)}.then(toUv.inverse()).packed());
  const Finish& finish = pass.finish;
  draw.set("uLuma", {luminanceWeights(pass.colorSpace), 0.0F})
      .set("uTint", finish.tint)
      .set("uGrade", {finish.saturation, 0.0F, 0.0F, finish.lightest});
  if (!taps.empty()) draw.setArray("uTaps", taps);
  device.submit(draw);
}

Regions regionOf(const Box& box) { return Regions::covering({&box, 1}, 0.0F); }

}  // namespace

gl::ProgramKey blitProgram(const BlurPass& pass, TapForm form, std::optional<SourceKey> source) {
  gl::ProgramKey program{shaders::blit_vert, shaders::blit_frag};
  program.define("TAPS", static_cast<int>(tapsOf(pass, form).size()))
      .define("CONE", shaderMakesCone(pass, form))
      .define("FINISH", pass.finish != Finish{})
      .define("FROM_SOURCE", source.has_value());
  if (source) source->addTo(program);
  return program;
}

gl::ProgramKey presentProgram(SourceKey source) {
  return blitProgram({.taps = Taps::single()}, TapForm::everyOffset, source);
}

void blit(gl::Device& device, const BlurPass& pass, TapForm form, const Regions& regions, const Source& from,
          gl::Surface to, Rows rows) {
  gl::Draw draw{.program = blitProgram(pass, form, from.key())};
  from.bind(draw);
  submit(device, draw, pass, form, regions, to, rows);
}

void blit(gl::Device& device, const BlurPass& pass, TapForm form, const Regions& regions, glm::ivec2 window,
          GLuint from, const Layout& layout, gl::Surface to) {
  gl::Draw draw{.program = blitProgram(pass, form, std::nullopt)};
  draw.set("uWindow", {pass.mirrorsFarEdges ? glm::vec2(window) : pass.grid.box.max, 0.0F, 0.0F})
      .sample("uInput", from)
      .set("uInputMap", layout.toUv().packed())
      .set("uInputSize", {glm::vec2(layout.grid.size), 1.0F / glm::vec2(layout.grid.size)});
  submit(device, draw, pass, form, regions, to, layout.rows);
}

void present(gl::Device& device, const Source& source, const Output& output) {
  const Grid grid{output.surface.size, output.box()};
  blit(device, {.label = "backdrop", .taps = Taps::single(), .grid = grid, .store = grid},
       TapForm::everyOffset, regionOf(grid.box), source, output.surface, output.rows);
}

bool multiTapBlit(gl::Device& device, const gl::Target& from, gl::Surface to,
                  std::span<const glm::vec2> offsets, TapForm form) {
  if (offsets.empty() || offsets.size() > 8) return false;
  const Box all = boxOfSize(from.desc.size);
  BlurPass pass{.label = "multi-tap blit", .grid = {to.size, all}, .store = {to.size, all}};
  if (form == TapForm::firstOffset) {
    pass.taps = Taps::cone(offsets.front());
  } else {
    for (const glm::vec2 offset : offsets) pass.taps.add(offset, 1.0F / static_cast<float>(offsets.size()));
  }
  // Top row first makes the window's axes those of the texture.
  blit(device, pass, form, regionOf(all), from.desc.size, from.texture.name(),
       {{from.desc.size, all}, Rows::topFirst}, to);
  return true;
}

}  // namespace frostpane
