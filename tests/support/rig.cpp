#include "support/rig.hpp"

#include <cmath>
#include <stdexcept>

#include "support/egl_context.hpp"

namespace frostpane::testing {

Rig::Context::Context() { useEglContext(); }

Rig::Rig(const Image& backdrop) : output_({.size = backdrop.size}) {
  frame = {
      .window = backdrop.size, .output = {output_.surface()}, .backdrop = {.kind = Backdrop::Kind::picture}};
  show(backdrop);
}

void Rig::show(const Image& backdrop) {
  picture_.emplace(backdrop.upload());
  frame.backdrop.picture = {.texture = picture_->texture.name(),
                            .size = backdrop.size,
                            .box = boxOfSize(backdrop.size),
                            .version = frame.backdrop.picture.version + 1};
}

Status Rig::submit(std::span<const Card> cards) {
  frame.cards = cards;
  return stage.draw(frame);
}

Image Rig::draw(std::span<const Card> cards) {
  if (submit(cards) != Status::done) throw std::runtime_error("the frame was refused");
  if (glGetError() != GL_NO_ERROR) throw std::runtime_error("the frame raised a GL error");
  return Image::read(frame.output.surface, frame.output.rows);
}

Card Rig::cover(const Material& material) const {
  return Card::at(boxOfSize(frame.window).grown(8), 0, material);
}

glm::vec4 grey(float level) { return {level, level, level, 255}; }

Image flat(glm::ivec2 size, glm::vec3 color) {
  return Image::paint(size, [color](int, int) { return glm::vec4(color, 255); });
}

Image stepEdge(glm::ivec2 size, int edge) {
  return Image::paint(size, [edge](int x, int) { return grey(x < edge ? 0 : 255); });
}

Image coordinates(glm::ivec2 size) {
  return Image::paint(size, [](int x, int y) { return glm::vec4(x, y, 128, 255); });
}

Image detailed(glm::ivec2 size, unsigned seed) {
  Dice dice(seed);
  Image image = flat(size, glm::vec3(128));
  for (int across = 1; 2 * across < size.x; across *= 2) {
    const float side = static_cast<float>(size.x) / static_cast<float>(across);
    for (int i = 0; i < 2 * across; ++i) {
      const Box box = dice.box(size, side).roundedOut();
      const glm::vec4 color{glm::round(dice.color() * 255.0F), 255};
      for (int y = static_cast<int>(box.min.y); y < static_cast<int>(box.max.y); ++y) {
        const auto row = image.pixels.begin() + static_cast<std::ptrdiff_t>(y) * size.x;
        std::fill(row + static_cast<int>(box.min.x), row + static_cast<int>(box.max.x), color);
      }
    }
  }
  for (glm::vec4& pixel : image.pixels) {
    pixel = {glm::round(glm::mix(glm::vec3(pixel), dice.color() * 255.0F, 0.25F)), 255};
  }
  return image;
}

Spread spreadOfEdge(const Image& image, int row) {
  // Sums over the profile itself, and not its slope, so that rounding averages out.
  double centre = image.size.x;
  for (int x = 0; x < image.size.x; ++x) centre -= image.at(x, row).g / 255.0;
  double variance = 0;
  for (int x = 0; x < image.size.x; ++x) {
    const double away = x + 0.5 - centre;
    variance += 2 * away * ((away > 0 ? 1 : 0) - image.at(x, row).g / 255.0);
  }
  return {centre, std::sqrt(variance)};
}

std::vector<Card> cardGrid(glm::ivec2 window, int count, const Material& material) {
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const glm::vec2 cell = glm::vec2(window) / glm::vec2(columns, (count + columns - 1) / std::max(columns, 1));
  std::vector<Card> cards;
  for (int i = 0; i < count; ++i) {
    const glm::vec2 corner = glm::round((glm::vec2(i % columns, i / columns) + 0.1F) * cell);
    cards.push_back(Card::at({corner, corner + glm::round(cell * 0.8F)}, 16, material));
  }
  return cards;
}

Box Dice::box(glm::vec2 within, float largestSide) {
  const glm::vec2 size = glm::min(glm::vec2{between(1, largestSide), between(1, largestSide)}, within);
  const glm::vec2 corner{between(0, within.x - size.x), between(0, within.y - size.y)};
  return {corner, corner + size};
}

}  // namespace frostpane::testing
