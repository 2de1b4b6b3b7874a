#include "frostpane/glass/card_renderer.hpp"

#include <utility>

#include "shaders.hpp"

namespace frostpane {
namespace {

/// Numbered as in shaders/card_shared.glsl.
enum class Part : unsigned char {
  interior = BodyTiles::interior,
  rim = BodyTiles::rim,
  shadow = BodyTiles::shadow,
  probe,
  contentMap
};

struct PartDesc {
  const char* label;
  int vertices;
  /// The features that change this part's shader.
  unsigned features;
};

constexpr unsigned kColorFeatures = feature::grade | feature::darken | feature::lighten | feature::grain |
                                    feature::stain | feature::progressive | feature::magnified;
constexpr unsigned kRimFeatures =
    feature::lens | feature::dispersion | feature::highlight | feature::lit | feature::blended;
constexpr unsigned kShapeFeatures = feature::unevenCorners | feature::superellipse | feature::clipped;
constexpr std::array<PartDesc, 5> kParts{{
    {"card interiors", 8, kColorFeatures | feature::local | feature::superellipse | feature::clipped},
    {"card rims", 18, kColorFeatures | feature::local | kRimFeatures | kShapeFeatures},
    {"card shadows", 18, kShapeFeatures},
    // It samples the glass as it is under content.
    {"probe", 4, kColorFeatures},
    {"content map", 4, feature::local},
}};

// In a body, the shade at a pixel comes from several cards' content. It is smooth, so it is worked out once
// for this many pixels each way.
constexpr int kContentTexel = 4;

bool usesContentMap(const Schedule::Batch& batch) {
  return batch.has(feature::merges) && batch.has(feature::local) && !batch.has(feature::blended);
}

// In the order of the feature bits.
constexpr std::array kFeatureNames{
    "GRADE",  "DARKEN",      "LIGHTEN", "LENS",  "DISPERSION",   "HIGHLIGHT", "GRAIN",     "STAIN",
    "UNEVEN", "PROGRESSIVE", "CLIPPED", "LOCAL", "SUPERELLIPSE", "LIT",       "MAGNIFIED", "BLENDED"};

gl::ShortList<Part, 5> partsOf(const Schedule::Batch& batch) {
  gl::ShortList<Part, 5> parts;
  if (batch.has(feature::measured)) parts.push(Part::probe);
  if (usesContentMap(batch)) parts.push(Part::contentMap);
  // A body hides its own shadow, which spares working out its outline twice.
  if (batch.has(feature::shadow) && batch.has(feature::merges)) parts.push(Part::shadow);
  parts.push(Part::interior);
  parts.push(Part::rim);
  // Last, so that a neighbour's shadow lies on the glass: being soft, it looks as it would through it.
  if (batch.has(feature::shadow) && !batch.has(feature::merges)) parts.push(Part::shadow);
  return parts;
}

bool isTiled(Part part, const Schedule::Batch& batch) {
  return batch.has(feature::merges) && part < Part::probe;
}

gl::ProgramKey programOf(Part part, const Schedule::Batch& batch, const FrostKey& frost,
                         const Addressing& addressing) {
  unsigned doneByBlur = frost.finished ? feature::grade | feature::darken : 0U;
  // The blur knows nothing of content.
  if (batch.has(feature::local)) doneByBlur &= feature::grade;
  unsigned wanted = kParts[static_cast<std::size_t>(part)].features & ~doneByBlur;
  // Flat glass that blends needs its distance from each card.
  if (part == Part::interior && batch.has(feature::merges))
    wanted |= feature::blended | feature::unevenCorners;
  const unsigned features = batch.features & wanted;
  const bool onScreen = part == Part::interior || part == Part::rim;
  gl::ProgramKey program{shaders::card_vert, shaders::card_frag};
  program.define("PART", static_cast<int>(part))
      .define("POSITION", onScreen ? static_cast<int>(addressing.position) : 0)
      .define("CHECKERBOARD", onScreen && addressing.checkerboard)
      .define("TILED", isTiled(part, batch))
      .define("TRANSLUCENT", part == Part::shadow && isTiled(part, batch) && batch.has(feature::translucent));
  for (std::size_t bit = 0; bit < kFeatureNames.size(); ++bit) {
    program.define(kFeatureNames[bit], (features & (1U << bit)) != 0);
  }
  (onScreen || part == Part::probe ? frost : FrostKey{}).addTo(program);
  return program;
}

}  // namespace

void CardRenderer::listPrograms(const Schedule::Batch& batch, const FrostKey& frost,
                                const Addressing& addressing, std::vector<gl::ProgramKey>& programs) {
  if (batch.has(feature::stain) && (batch.bumpTexture == 0 || batch.stainTexture == 0)) {
    programs.push_back(StainTextures::program());
  }
  const auto parts = partsOf(batch);
  for (const Part part : parts.items()) programs.push_back(programOf(part, batch, frost, addressing));
}

void CardRenderer::upload(const Schedule& schedule) {
  probe_.reset(schedule.measured);
  cards_.upload(std::as_bytes(std::span(schedule.instances)));
  if (std::exchange(tilesVersion_, schedule.tiles.version()) != schedule.tiles.version())
    tiles_.upload(std::as_bytes(schedule.tiles.texels()));
}

void CardRenderer::draw(gl::Device& device, const Schedule::Batch& batch, const BlurredGrab& blurred,
                        const Output& output, const Addressing& addressing) {
  const FrostKey frost = blurred.keyFor(batch.sigma);
  gl::Draw common{.target = output.surface, .primitive = GL_TRIANGLE_STRIP};
  common.sample("uCards", cards_.name())
      .set("uGrabToWindow", toTexture(output.box(), addressing.grabRows).inverse().packed());
  if (batch.has(feature::merges)) common.sample("uTiles", tiles_.name());
  if (batch.has(feature::stain)) {
    common.sample("uBump", batch.bumpTexture != 0 ? batch.bumpTexture : stainTextures_.bump(device))
        .sample("uStain", batch.stainTexture != 0 ? batch.stainTexture : stainTextures_.stain(device))
        .set("uStretched", {batch.bumpTexture != 0, batch.stainTexture != 0, 0, 0});
  }
  blurred.bind(common, frost);

  gl::Lease contentMap;
  const auto parts = partsOf(batch);
  for (const Part part : parts.items()) {
    const PartDesc& desc = kParts[static_cast<std::size_t>(part)];
    const bool tiled = isTiled(part, batch);
    const auto [first, count] =
        tiled ? batch.tiles[static_cast<std::size_t>(part)] : BodyTiles::Run{batch.first, batch.count};
    if (count == 0) continue;
    gl::Draw draw = common;
    draw.label = desc.label;
    draw.program = programOf(part, batch, frost, addressing);
    draw.count = tiled ? 4 : desc.vertices;
    draw.instances = static_cast<int>(count);
    draw.set("uScreen", {glm::vec2(output.surface.size),
                         screenPositionSign(addressing.position, output.rows, addressing.grabRows), first});
    const bool opaque = part == Part::interior && !batch.has(feature::clipped | feature::translucent);
    draw.blend = opaque || part == Part::probe ? gl::Blend::none : gl::Blend::over;
    if (part == Part::probe) {
      draw.target = probe_.surface();
      draw.set("uProbe", {glm::vec2(draw.target.size), Probe::kColumns, Probe::kCellSide});
    }
    Mapping toTarget = toTexture(output.box(), output.rows);
    if (part == Part::contentMap) {
      const glm::ivec2 size = (output.surface.size + kContentTexel - 1) / kContentTexel;
      contentMap = device.pool.acquire({.size = size});
      draw.target = contentMap->surface();
      device.clear(draw.target, glm::vec4(0.0F));
      toTarget = toTexture({output.origin, output.origin + size * kContentTexel}, Rows::topFirst);
      common.sample("uContentMap", contentMap->texture.name()).set("uWindowToContent", toTarget.packed());
    }
    device.submit(draw.set("uWindowToClip", toTarget.then(textureToClip()).packed()));
  }
}

}  // namespace frostpane
