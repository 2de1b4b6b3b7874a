#include "records.hpp"

#include <algorithm>

namespace frostpane::wasm {
namespace {

float real(double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); }
glm::vec2 real(double x, double y) { return {real(x), real(y)}; }
glm::vec4 real(const std::array<double, 4>& color) {
  return {real(color[0], color[1]), real(color[2], color[3])};
}

// 0 for NaN.
int whole(double value, int least, int most) {
  return std::isnan(value) ? 0 : static_cast<int>(std::clamp<double>(value, least, most));
}

GLuint name(double value) { return static_cast<GLuint>(whole(value, 0, INT32_MAX)); }

Box box(const record::Rect& rect) {
  return {real(rect.x, rect.y), real(rect.x + rect.width, rect.y + rect.height)};
}

}  // namespace

page::StageView readView(const record::StageView& in) {
  return {.size = {in.width, in.height},
          .screenOrigin = {in.screen.x, in.screen.y},
          .screenSize = {in.screen.width, in.screen.height},
          .pixelRatio = in.pixelRatio};
}

gl::PixelRect readPixelRect(const record::Rect& in) {
  constexpr int kMost = 1 << 24;
  return {{whole(in.x, -kMost, kMost), whole(in.y, -kMost, kMost)},
          {whole(in.width, 0, kMost), whole(in.height, 0, kMost)}};
}

page::StageCard readCard(const record::Card& in) {
  Card card{.size = real(in.width, in.height),
            .clipRadius = real(in.clipRadius),
            .opacity = real(in.opacity),
            .material = record::toMaterial(in.look, [](const auto& value) { return real(value); }),
            .ink = real(in.ink),
            .behind = static_cast<Tone>(whole(in.tone, -1, 1)),
            .measured = in.measured != 0,
            .group = name(in.group)};
  for (std::size_t i = 0; i < card.radii.size(); ++i) {
    card.radii[i] = real(in.radii[2 * i], in.radii[2 * i + 1]);
    card.cornerShapes[i] = real(in.cornerShapes[i]);
  }
  static_assert(std::tuple_size_v<decltype(in.content)> == 4 * schema::kMostContentBoxes);
  for (std::size_t i = 0; i < card.content.size(); ++i) {
    const std::span edges = std::span(in.content).subspan(4 * i);
    card.content[i] = {real(edges[0], edges[1]), real(edges[2], edges[3])};
  }
  card.material.bumpTexture = name(in.bumpTexture);
  card.material.stainTexture = name(in.stainTexture);
  const record::Matrix& m = in.matrix;
  const record::Rect& clip = in.clip;
  return {.card = card,
          .transform = {{m.a, m.b, m.m14}, {m.c, m.d, m.m24}, {m.e, m.f, m.m44}},
          .clipMin = {clip.x, clip.y},
          .clipMax = {clip.x + clip.width, clip.y + clip.height},
          .background = real(in.background)};
}

void pushLayer(const record::Layer& in, const page::Textures& textures, std::vector<BackdropLayer>& layers) {
  const record::Matrix& m = in.matrix;
  BackdropLayer layer{.picture = textures.picture(name(in.texture)),
                      .color = real(in.color),
                      .transform = {real(m.a, m.b), real(m.c, m.d), real(m.e, m.f)},
                      .clip = box(in.clip),
                      .clipRadius = real(in.clipRadius),
                      .opacity = real(in.opacity)};
  layer.picture.box = box(in.rect);
  layer.picture.clip = box(in.shown);
  layer.picture.opaque = in.opaque != 0;
  static_assert(std::tuple_size_v<decltype(in.filters)> == 3 * schema::kMostFilters);
  for (std::size_t i = 0; i < layer.filters.size(); ++i)
    layer.filters[i] = {real(in.filters[3 * i]), real(in.filters[3 * i + 1]), real(in.filters[3 * i + 2])};
  const int members = whole(in.members, 0, static_cast<int>(layers.size()));
  layer.members.assign(layers.end() - members, layers.end());
  layers.resize(layers.size() - layer.members.size());
  layers.push_back(std::move(layer));
}

Frame readFrame(const record::Frame& in, std::vector<BackdropLayer> layers) {
  return {.backdrop = {.kind = in.scene != 0 ? Backdrop::Kind::scene : Backdrop::Kind::picture,
                       .still = in.still != 0,
                       .time = real(in.time),
                       .background = real(in.background),
                       .layers = std::move(layers)},
          .grab = static_cast<GrabMode>(whole(in.grab, 0, schema::grabModes::kCount - 1)),
          .blur = {.kernel = readKernel(in.kernel),
                   .iterations = whole(in.iterations, 0, schema::kMostIterations),
                   .spread = real(in.spread)},
          .colorSpace = in.displayP3 != 0 ? ColorSpace::displayP3 : ColorSpace::srgb};
}

Kernel readKernel(double index) { return static_cast<Kernel>(whole(index, 0, schema::kernels::kCount - 1)); }

Box readBounds(const record::Bounds& in) { return {real(in.minX, in.minY), real(in.maxX, in.maxY)}; }

record::Rect toRecord(gl::PixelRect rect) {
  const glm::dvec2 origin(rect.origin);
  const glm::dvec2 size(rect.size);
  return {.height = size.y, .width = size.x, .x = origin.x, .y = origin.y};
}

}  // namespace frostpane::wasm
