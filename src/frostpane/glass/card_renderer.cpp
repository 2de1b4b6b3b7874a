#include "frostpane/glass/card_renderer.hpp"

#include "shaders.hpp"

namespace frostpane {
namespace {

/// Numbered as in shaders/card_shared.glsl.
enum class Part : unsigned char { interior, rim, shadow, probe };

struct PartDesc {
  const char* label;
  int vertices;
  /// The features that change this part's shader.
  unsigned features;
};

constexpr unsigned kColorFeatures = feature::grade | feature::darken | feature::lighten | feature::grain |
                                    feature::stain | feature::progressive;
constexpr unsigned kRimFeatures = feature::lens | feature::dispersion | feature::highlight;
constexpr std::array<PartDesc, 4> kParts{{
    {"card interiors", 8, kColorFeatures | feature::local | feature::clipped},
    {"card rims", 18,
     kColorFeatures | feature::local | kRimFeatures | feature::unevenCorners | feature::clipped},
    {"card shadows", 18, feature::unevenCorners | feature::clipped},
    // It samples the glass as it is under content.
    {"probe", 4, kColorFeatures},
}};

// In the order of the feature bits.
constexpr std::array kFeatureNames{"GRADE", "DARKEN", "LIGHTEN", "LENS",        "DISPERSION", "HIGHLIGHT",
                                   "GRAIN", "STAIN",  "UNEVEN",  "PROGRESSIVE", "CLIPPED",    "LOCAL"};

gl::ShortList<Part, 4> partsOf(const Schedule::Batch& batch) {
  gl::ShortList<Part, 4> parts;
  if ((batch.features & feature::measured) != 0) parts.push(Part::probe);
  parts.push(Part::interior);
  parts.push(Part::rim);
  // Last, so that a neighbour's shadow lies on the glass: being soft, it looks as it would through it.
  if ((batch.features & feature::shadow) != 0) parts.push(Part::shadow);
  return parts;
}

gl::ProgramKey programOf(Part part, const Schedule::Batch& batch, const FrostKey& frost,
                         const Addressing& addressing) {
  unsigned doneByBlur = frost.finished ? feature::grade | feature::darken : 0U;
  // The blur knows nothing of content.
  if ((batch.features & feature::local) != 0) doneByBlur &= feature::grade;
  const unsigned features = batch.features & kParts[static_cast<std::size_t>(part)].features & ~doneByBlur;
  const bool onScreen = part == Part::interior || part == Part::rim;
  gl::ProgramKey program{shaders::card_vert, shaders::card_frag};
  program.define("PART", static_cast<int>(part))
      .define("POSITION", onScreen ? static_cast<int>(addressing.position) : 0)
      .define("CHECKERBOARD", onScreen && addressing.checkerboard);
  for (std::size_t bit = 0; bit < kFeatureNames.size(); ++bit) {
    program.define(kFeatureNames[bit], (features & (1U << bit)) != 0);
  }
  (part == Part::shadow ? FrostKey{} : frost).addTo(program);
  return program;
}

}  // namespace

void CardRenderer::listPrograms(const Schedule::Batch& batch, const FrostKey& frost,
                                const Addressing& addressing, std::vector<gl::ProgramKey>& programs) {
  if ((batch.features & feature::stain) != 0 && (batch.bumpTexture == 0 || batch.stainTexture == 0)) {
    programs.push_back(StainTextures::program());
  }
  const auto parts = partsOf(batch);
  for (const Part part : parts.items()) programs.push_back(programOf(part, batch, frost, addressing));
}

void CardRenderer::upload(const Schedule& schedule) {
  probe_.reset(schedule.measured);
  cards_.upload(schedule.instances);
}

void CardRenderer::draw(gl::Device& device, const Schedule::Batch& batch, const BlurredGrab& blurred,
                        const Output& output, const Addressing& addressing) {
  const auto has = [&batch](unsigned features) { return (batch.features & features) != 0; };
  const FrostKey frost = blurred.keyFor(batch.sigma);
  gl::Draw common{
      .target = output.surface, .primitive = GL_TRIANGLE_STRIP, .instances = static_cast<int>(batch.count)};
  common.sample("uCards", cards_.name())
      .set("uWindowToClip", toTexture(output.box(), output.rows).then(textureToClip()).packed())
      .set("uGrabToWindow", toTexture(output.box(), addressing.grabRows).inverse().packed())
      .set("uScreen",
           {glm::vec2(output.surface.size),
            screenPositionSign(addressing.position, output.rows, addressing.grabRows), batch.first});
  if (has(feature::stain)) {
    common.sample("uBump", batch.bumpTexture != 0 ? batch.bumpTexture : stainTextures_.bump(device))
        .sample("uStain", batch.stainTexture != 0 ? batch.stainTexture : stainTextures_.stain(device))
        .set("uStretched", {batch.bumpTexture != 0, batch.stainTexture != 0, 0, 0});
  }
  blurred.bind(common, frost);

  const auto parts = partsOf(batch);
  for (const Part part : parts.items()) {
    const PartDesc& desc = kParts[static_cast<std::size_t>(part)];
    gl::Draw draw = common;
    draw.label = desc.label;
    draw.program = programOf(part, batch, frost, addressing);
    draw.count = desc.vertices;
    const bool opaque = part == Part::interior && !has(feature::clipped | feature::translucent);
    draw.blend = opaque || part == Part::probe ? gl::Blend::none : gl::Blend::over;
    if (part == Part::probe) {
      draw.target = probe_.surface();
      draw.set("uProbe", {glm::vec2(draw.target.size), Probe::kColumns, Probe::kCellSide});
    }
    device.submit(draw);
  }
}

}  // namespace frostpane
