#include "frostpane/stack/compositor.hpp"

#include <algorithm>

#include "shaders.hpp"

namespace frostpane {
namespace {

// At half size an edge can be a pixel out, which under this σ is at most 1 / (σ √2π) of its contrast: 1.7%.
constexpr float kHalfSizeFromSigma = 24.0F;

gl::ProgramKey layerProgram(bool textured) {
  return gl::ProgramKey{shaders::layer_vert, shaders::layer_frag}.define("TEXTURED", textured);
}

Picture pictureOf(const gl::Target& target, int texel) {
  return {
      .texture = target.texture.name(), .size = target.desc.size, .box = boxOfSize(target.desc.size * texel)};
}

BackdropLayer fill(const Box& box, glm::vec4 color) { return {.picture = {.box = box}, .color = color}; }

// Each row of a filter is a saturation, then a gain and an offset.
glm::vec4 packed(const ColorFilter& filter) {
  const auto amount = [](float value) { return clampOr(value, 0.0F, 1e4F, 1.0F); };
  const float contrast = amount(filter.contrast);
  return {amount(filter.saturation), amount(filter.brightness), contrast, 0.5F - 0.5F * contrast};
}

/// Draws layers within one region of a target that covers the window, top row first.
struct Painter {
  gl::Device& device;
  gl::Surface target;
  Box region;
  ColorSpace colorSpace;
  /// In pixels.
  int texel = 1;
  glm::vec2 window{0.0F};

  /// Those whose first pixel is in the box.
  [[nodiscard]] Box texelsOf(const Box& box) const {
    return {glm::ceil(box.min / static_cast<float>(texel)), glm::ceil(box.max / static_cast<float>(texel))};
  }

  void paintOver(glm::vec4 color, const BackdropLayer& lowest, std::span<const BackdropLayer> layers) const {
    // What an opaque layer covers is not drawn.
    std::size_t first = layers.size();
    while (first > 0 && !layers[first - 1].hides(region)) --first;
    if (first > 0) {
      draw(layers[first - 1], gl::Blend::none);
    } else {
      draw(fill(region, color), gl::Blend::none);
      draw(lowest, gl::Blend::over);
    }
    for (const BackdropLayer& layer : layers.subspan(first)) paint(layer);
  }

  void paint(const BackdropLayer& layer) const {
    if (layer.members.empty()) return draw(layer, gl::Blend::over);
    // A group of one needs no target of its own.
    if (layer.members.size() == 1 && !(layer.filtered() && layer.members[0].filtered())) {
      BackdropLayer member = layer.members[0];
      member.opacity *= layer.opacity;
      if (layer.filtered()) member.filters = layer.filters;
      return paint(member);
    }
    const Box part = intersection(region, layer.bounds());
    if (part.empty()) return;
    const gl::Lease group = device.pool.acquire({.size = target.size});
    Painter{device, group->surface(), part, colorSpace, texel, window}.paintOver(glm::vec4(0.0F), {},
                                                                                 layer.members);
    Painter{device, target, texelsOf(part), colorSpace}.draw(
        {.picture = pictureOf(*group, 1), .opacity = layer.opacity, .filters = layer.filters},
        gl::Blend::over);
  }

  void draw(const BackdropLayer& layer, gl::Blend blend) const {
    const Box quad = intersection(region, layer.bounds());
    const glm::vec2 across = layer.transform[0];
    const glm::vec2 down = layer.transform[1];
    const float determinant = across.x * down.y - across.y * down.x;
    if (quad.empty() || !std::isnormal(determinant)) return;

    const Picture& picture = layer.picture;
    const glm::vec2 scale = layer.scale();
    const Box everywhere = Box{}.grown(1e9F);
    const Box edges = layer.upright() ? everywhere : intersection(picture.box, picture.clip);
    const glm::vec4 color = fromSrgb(glm::clamp(layer.color, 0.0F, 1.0F), colorSpace);
    std::array<glm::vec4, schema::kMostFilters> filters{};
    std::ranges::transform(layer.filters, filters.begin(), packed);

    gl::Draw draw{.label = "backdrop layer",
                  .program = layerProgram(picture.texture != 0),
                  .target = target,
                  .primitive = GL_TRIANGLE_STRIP,
                  .count = 4,
                  .blend = blend};
    draw.set("uQuad",
             toTexture(boxOfSize(target.size), Rows::topFirst).then(textureToClip())(texelsOf(quad)).edges())
        .set("uTexel", {texel, window - 0.5F, 0.0F})
        .set("uInverse", glm::vec4(down.y, -across.y, -down.x, across.x) / determinant)
        .set("uOriginAndScale", {layer.transform[2], scale})
        .set("uEdges", edges.edges())
        .set("uClip", intersection(layer.clip, everywhere).edges())
        .set("uColor", {glm::vec3(color) * color.a, color.a})
        .set("uMap", toTexture(picture.box, picture.rows).packed())
        .set("uLayer", {clampOr(layer.opacity, 0.0F, 1.0F, 1.0F), layer.filtered(), layer.clipRadius,
                        mipLevel(picture.size, picture.box.size() * scale)})
        .setArray("uFilters", filters)
        .sample("uPicture", picture.texture);
    device.submit(draw);
  }
};

}  // namespace

std::optional<Source> Compositor::direct(const Frame& frame) {
  const Backdrop& backdrop = frame.backdrop;
  const Box window = boxOfSize(frame.window);
  Source source{.window = frame.window, .backdrop = backdrop.picture, .colorSpace = frame.colorSpace};
  glm::vec3 background = backdrop.background;
  for (const BackdropLayer& layer : backdrop.layers) {
    const bool plain = layer.members.empty() && layer.transform == glm::mat3x2(1.0F) && layer.opacity >= 1 &&
                       layer.clipRadius == 0 && !layer.filtered();
    if (!plain || !source.backdrop.box.empty()) return std::nullopt;
    if (layer.picture.texture != 0) {
      source.backdrop = layer.picture;
      source.backdrop.clip = intersection(layer.picture.clip, layer.clip);
    } else if (intersection(layer.bounds(), layer.clip).contains(window)) {
      background += (glm::vec3(layer.color) - background) * layer.color.a;
    } else {
      return std::nullopt;
    }
  }
  source.background = fromSrgb(background, frame.colorSpace);
  return source;
}

void Compositor::listPrograms(std::vector<gl::ProgramKey>& programs) {
  for (const bool textured : {false, true}) programs.push_back(layerProgram(textured));
}

Source Compositor::composite(gl::Device& device, const Frame& frame, const Regions& needed,
                             float leastSigma) {
  const Backdrop& backdrop = frame.backdrop;
  const int texel = !backdrop.still && leastSigma >= kHalfSizeFromSigma ? 2 : 1;
  const glm::ivec2 size = (frame.window + texel - 1) / texel;
  if (target_ && target_->desc.size != size) release();
  drawn_.still = backdrop.still;
  const bool same = target_ && backdrop == drawn_ && frame.colorSpace == colorSpace_;
  if (!target_) target_.emplace(gl::TargetDesc{.size = size});

  // As the blur does: if only the cards have moved, they are likely to move again over the same layers.
  if (!same || (!whole_ && (backdrop.still || !std::ranges::equal(needed.boxes(), regions_.boxes())))) {
    const Box window = boxOfSize(frame.window);
    whole_ = same || backdrop.still;
    const BackdropLayer lowest{.picture = backdrop.picture.texture != 0 ? backdrop.picture : Picture{}};
    // Regions may overlap, so each is drawn from the background up.
    for (const Box& region : whole_ ? std::span(&window, 1) : needed.boxes()) {
      Painter{device, target_->surface(), intersection(region.roundedOut(), window), frame.colorSpace,
              texel,  window.max}
          .paintOver({backdrop.background, 1.0F}, lowest, backdrop.layers);
    }
    drawn_ = backdrop;
    colorSpace_ = frame.colorSpace;
    regions_ = needed;
    ++version_;
  }
  Source source{
      .window = frame.window, .backdrop = pictureOf(*target_, texel), .colorSpace = frame.colorSpace};
  source.backdrop.opaque = true;
  source.backdrop.version = version_;
  return source;
}

}  // namespace frostpane
