#include "frostpane/glass/painter.hpp"

#include <bit>

#include "shaders.hpp"

namespace frostpane {
namespace {

constexpr GLuint kAttributes = sizeof(Instance) / sizeof(glm::vec4);
static_assert(sizeof(Instance) == 13 * sizeof(glm::vec4), "shaders/card.vert lists the attributes");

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
    {"card interiors", 8, kColorFeatures | feature::clipped},
    {"card rims", 18, kColorFeatures | kRimFeatures | feature::unevenCorners | feature::clipped},
    {"card shadows", 18, feature::unevenCorners | feature::clipped},
    {"probe", 4, kColorFeatures},
}};

// In the order of the feature bits.
constexpr std::array kFeatureNames{"GRADE", "DARKEN", "LIGHTEN", "LENS",        "DISPERSION", "HIGHLIGHT",
                                   "GRAIN", "STAIN",  "UNEVEN",  "PROGRESSIVE", "CLIPPED"};

}  // namespace

Painter::Painter() {
  glBindVertexArray(vertexArray_.name());
  for (GLuint i = 0; i < kAttributes; ++i) {
    glEnableVertexAttribArray(i);
    glVertexAttribDivisor(i, 1);
  }
  glBindVertexArray(0);
}

void Painter::upload(const Schedule& schedule) {
  const auto bytes = std::as_bytes(std::span(schedule.instances));
  probe_.reset(schedule.measured);
  if (bytes.empty()) return;
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

// ES 3.0 has no base instance, so the attributes move instead.
void Painter::pointAt(std::size_t firstInstance) {
  if (std::exchange(pointedAt_, firstInstance) == firstInstance) return;
  glBindVertexArray(vertexArray_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  for (GLuint i = 0; i < kAttributes; ++i) {
    const std::uintptr_t offset = firstInstance * sizeof(Instance) + i * sizeof(glm::vec4);
    glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), std::bit_cast<const void*>(offset));
  }
}

void Painter::paint(gl::Device& device, const Schedule::Batch& batch, const Blurred& blurred,
                    const Output& output, const Addressing& addressing) {
  const unsigned needed =
      batch.features & ~(blurred.finishes(batch.sigma) ? feature::grade | feature::darken : 0U);
  const auto has = [needed](unsigned features) { return (needed & features) != 0; };
  gl::Draw common{.vertexShader = shaders::card_vert,
                  .fragmentShader = shaders::card_frag,
                  .target = output.surface,
                  .vertexArray = vertexArray_.name(),
                  .primitive = GL_TRIANGLE_STRIP,
                  .instances = static_cast<int>(batch.count)};
  common.set("uWindowToClip", toTexture(output.box(), output.rows).then(textureToClip()).packed())
      .set("uGrabToWindow", toTexture(output.box(), addressing.grabRows).inverse().packed())
      .set("uScreen", {glm::vec2(output.surface.size),
                       screenPositionSign(addressing.position, output.rows, addressing.grabRows), 0.0F});
  if (has(feature::stain)) {
    common.sample("uBump", batch.bumpTexture != 0 ? batch.bumpTexture : stainTextures_.bump(device))
        .sample("uStain", batch.stainTexture != 0 ? batch.stainTexture : stainTextures_.stain(device))
        .set("uStretched", {batch.bumpTexture != 0, batch.stainTexture != 0, 0, 0});
  }
  pointAt(batch.first);

  const auto submit = [&](Part part) {
    const PartDesc& desc = kParts[static_cast<std::size_t>(part)];
    const bool onScreen = part == Part::interior || part == Part::rim;
    gl::Draw draw = common;
    draw.label = desc.label;
    draw.count = desc.vertices;
    const bool opaque = part == Part::interior && !has(feature::clipped | feature::translucent);
    draw.blend = opaque || part == Part::probe ? gl::Blend::none : gl::Blend::over;
    draw.define("PART", static_cast<int>(part))
        .define("POSITION", onScreen ? static_cast<int>(addressing.position) : 0)
        .define("CHECKERBOARD", onScreen && addressing.checkerboard ? 1 : 0);
    for (std::size_t bit = 0; bit < kFeatureNames.size(); ++bit) {
      draw.define(kFeatureNames[bit], has(desc.features & (1U << bit)) ? 1 : 0);
    }
    if (part == Part::shadow) {
      Blurred().bind(draw, {INFINITY, INFINITY});
    } else {
      blurred.bind(draw, batch.sigma);
    }
    if (part == Part::probe) {
      draw.target = probe_.surface();
      draw.set("uProbe", {glm::vec2(draw.target.size), Probe::kColumns, Probe::kCellSide});
    }
    device.submit(draw);
  };
  if (has(feature::measured)) submit(Part::probe);
  submit(Part::interior);
  submit(Part::rim);
  // Last, so that a neighbour's shadow lies on the glass: being soft, it looks as it would through it.
  if (has(feature::shadow)) submit(Part::shadow);
}

}  // namespace frostpane
