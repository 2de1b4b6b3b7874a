#include "frostpane/page/contrast_reading.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "frostpane/page/ink.hpp"

namespace frostpane::page {
namespace {

// `rimLine` in shaders/optics.glsl ends this far in.
constexpr float kRim = 3.0F;

bool withinCorner(glm::vec2 fromCorner, glm::vec2 radius, double exponent) {
  // The rim of a corner that is flatter than round takes more of each side.
  const float rim = exponent < 2 ? 1.5F * kRim : kRim;
  const glm::dvec2 along = glm::max(radius - fromCorner, 0.0F) / glm::max(radius - rim, 1e-3F);
  if (glm::min(fromCorner.x, fromCorner.y) < kRim) return false;
  return along.x * along.y == 0 || std::pow(along.x, exponent) + std::pow(along.y, exponent) <= 1;
}

}  // namespace

bool ContrastReading::start(const Frame& frame, std::size_t index, glm::vec4 background) {
  const Card& card = frame.cards[index];
  const Output& output = frame.output;
  std::vector<PlacedCard> placed;
  placeCards({&card, 1}, output.box(), placed);
  if (placed.empty()) return false;
  shape_ = placed.front().instance;
  // This much inside a box clears its round corners.
  const Box unclipped = Box::fromEdges(shape_.clip).grown(-0.3F * shape_.clipRadius - 1);
  region_ = intersection(intersection(placed.front().content, unclipped).roundedOut(), output.box());
  if (region_.empty()) return false;

  rows_ = output.rows;
  space_ = frame.colorSpace;
  toCard_ = glm::inverse(card.transform);
  ink_ = fromSrgb(card.ink, space_) * glm::vec4(1, 1, 1, shape_.opacity);
  background_ = fromSrgb(background, space_);
  glm::vec2 corner = region_.min - output.box().min;
  if (rows_ == Rows::bottomFirst) corner.y = output.box().max.y - region_.max.y;
  readback_.start(output.surface, {.origin = corner, .size = region_.size()});
  return true;
}

bool ContrastReading::counts(glm::vec2 pixel) const {
  const glm::vec3 mapped = toCard_ * glm::vec3(pixel, 1.0F);
  const glm::vec2 point = glm::vec2(mapped) / mapped.z;
  const glm::vec2 rest = glm::vec2(shape_.width, shape_.height) - point;
  const std::array<glm::vec2, 4> fromCorners{{point, {rest.x, point.y}, rest, {point.x, rest.y}}};
  for (int i = 0; i < 4; ++i) {
    if (!withinCorner(fromCorners[static_cast<std::size_t>(i)], {shape_.radiiX[i], shape_.radiiY[i]},
                      shape_.exponents[i]))
      return false;
  }
  return std::ranges::any_of(shape_.content, [point](glm::vec4 box) {
    return point.x >= box.x && point.y >= box.y && point.x < box.z && point.y < box.w;
  });
}

float ContrastReading::take() {
  std::vector<std::uint8_t> pixels(readback_.bytes());
  readback_.take(pixels);
  GlassExtremes extremes(background_, space_);
  const glm::ivec2 size = region_.size();
  const std::uint8_t* pixel = pixels.data();
  for (int row = 0; row < size.y; ++row) {
    const int y = rows_ == Rows::topFirst ? row : size.y - 1 - row;
    for (int x = 0; x < size.x; ++x, pixel += 4) {
      const glm::ivec4 color{pixel[0], pixel[1], pixel[2], pixel[3]};
      if (extremes.widenedBy(color) && counts(region_.min + glm::vec2(x, y) + 0.5F)) extremes.add(color);
    }
  }
  return extremes.lowestRatio(ink_);
}

}  // namespace frostpane::page
