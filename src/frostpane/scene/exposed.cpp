#include "frostpane/scene/exposed.hpp"

#include <algorithm>

namespace frostpane {
namespace {

// In pixels. A smaller hole saves less than the edges around it cost.
constexpr float kLeastHole = 64.0F * 64.0F;

// Whole pixels that an upright card covers fully. Empty for any other card.
Box solidPartOf(const Instance& card, bool roundCorners) {
  if (glm::vec4(card.xAxis.y, card.xAxis.z, card.yAxis.x, card.yAxis.z) != glm::vec4(0.0F)) return {};
  const auto largest = [](glm::vec4 radii) { return std::max({radii.x, radii.y, radii.z, radii.w}); };
  // Halfway along, an arc is 1 - √½ of its radius from the sides, and no convex corner is more than ½.
  const glm::vec2 inset =
      glm::vec2(largest(card.radiiX), largest(card.radiiY)) * (roundCorners ? 0.3F : 0.5F);
  const Mapping toWindow{glm::vec2(card.xAxis.x, card.yAxis.y) / card.origin.z,
                         glm::vec2(card.origin) / card.origin.z};
  return toWindow(Box{inset, glm::vec2(card.width, card.height) - inset}).grown(-2.0F).roundedOut();
}

// Appends the rest of `part`. Strips that span its width leave the next card of a row only one box to cut.
void cutOut(const Box& hole, const Box& part, std::vector<Box>& rest) {
  const Box cut = intersection(hole, part);
  if (cut.area() < kLeastHole) return rest.push_back(part);
  for (const Box& side : {Box{part.min, {part.max.x, cut.min.y}}, Box{{part.min.x, cut.max.y}, part.max},
                          Box{{part.min.x, cut.min.y}, {cut.min.x, cut.max.y}},
                          Box{{cut.max.x, cut.min.y}, {part.max.x, cut.max.y}}}) {
    if (!side.empty()) rest.push_back(side);
  }
}

}  // namespace

std::vector<Box> exposedParts(const Box& area, const Schedule& schedule, std::size_t most) {
  std::vector<Box> parts{area};
  std::vector<Box> rest;
  for (const Schedule::Batch& batch : schedule.batches) {
    if (batch.layer > 0 || batch.has(feature::translucent | feature::clipped)) continue;
    for (const Instance& card : std::span(schedule.instances).subspan(batch.first, batch.count)) {
      const Box hole = solidPartOf(card, !batch.has(feature::superellipse));
      if (hole.area() < kLeastHole) continue;
      rest.clear();
      for (const Box& part : parts) cutOut(hole, part, rest);
      if (rest.size() > most) return parts;
      parts.swap(rest);
    }
  }
  return parts;
}

}  // namespace frostpane
