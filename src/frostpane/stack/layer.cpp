#include "frostpane/stack/layer.hpp"

#include <glm/geometric.hpp>

namespace frostpane {
namespace {

// Above the limit if the groups are too deep.
std::size_t count(std::span<const BackdropLayer> layers, std::size_t depth) {
  if (depth > BackdropLayer::kDeepest && !layers.empty()) return BackdropLayer::kMost + 1;
  std::size_t total = layers.size();
  for (const BackdropLayer& layer : layers) total += count(layer.members, depth + 1);
  return total;
}

}  // namespace

bool BackdropLayer::upright() const {
  return transform[0].y == 0 && transform[1].x == 0 && transform[0].x > 0 && transform[1].y > 0;
}

glm::vec2 BackdropLayer::scale() const { return {glm::length(transform[0]), glm::length(transform[1])}; }

Box BackdropLayer::bounds() const {
  Box all;
  for (const BackdropLayer& member : members) all = hull(all, member.bounds());
  const Box shown = intersection(picture.box, picture.clip);
  if (!members.empty() || shown.empty()) return all;

  const glm::vec2 middle = transform * glm::vec3(0.5F * (shown.min + shown.max), 1.0F);
  const glm::vec2 half =
      0.5F * (glm::abs(transform[0]) * shown.size().x + glm::abs(transform[1]) * shown.size().y);
  const Box box{middle - half, middle + half};
  // An upright layer ends on whole pixels, so that tiles meet with no seam. A turned one has soft edges.
  const Box snapped{glm::floor(box.min + 0.5F), glm::floor(box.max + 0.5F)};
  return intersection(upright() ? snapped : box.roundedOut(), clip.roundedOut());
}

bool BackdropLayer::hides(const Box& part) const {
  const bool solid = picture.texture != 0 ? picture.opaque : color.a >= 1;
  return solid && members.empty() && opacity >= 1 && clipRadius == 0 && upright() &&
         intersection(bounds(), clip).contains(part);
}

bool withinLimits(std::span<const BackdropLayer> layers) { return count(layers, 0) <= BackdropLayer::kMost; }

}  // namespace frostpane
