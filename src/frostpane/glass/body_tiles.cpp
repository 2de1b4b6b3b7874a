#include "frostpane/glass/body_tiles.hpp"

#include <algorithm>

namespace frostpane {
namespace {

// Cutting off fewer pixels than this costs more than it saves.
constexpr float kLeastArea = 400.0F;
// Past this, tiles are left as large as they are, so that the texture stays within any device's limit.
constexpr std::size_t kTexelBudget = 1U << 19U;

bool overlaps(const Box& a, const Box& b) { return !intersection(a, b).empty(); }
bool contains(const Box& outer, const Box& inner) { return intersection(outer, inner) == inner; }
float largest(glm::vec4 values) { return std::max({values.x, values.y, values.z, values.w}); }

// A box that lies `depth` pixels inside a card whose corners have at least `leastRadius`.
Box coreOf(const PlacedCard& card, float depth, float leastRadius) {
  const Instance& shape = card.instance;
  if (glm::vec4(shape.xAxis.y, shape.xAxis.z, shape.yAxis.x, shape.yAxis.z) != glm::vec4(0.0F)) return {};
  const glm::vec2 scale = card.bounds.size() / glm::vec2(shape.width, shape.height);
  const glm::vec2 inset = depth * glm::max(scale / shape.scale, 1.0F);
  const glm::vec2 radius =
      glm::max(glm::vec2(largest(shape.radiiX), largest(shape.radiiY)), leastRadius / shape.scale) * scale;
  // A round corner cuts 1 - 1/√2 of its radius deep, and a bevel half.
  const bool bevelled = largest(-shape.exponents) > -2;
  const glm::vec2 margin = inset + glm::max(radius * (bevelled ? 0.5F : 0.3F) - 0.29F * inset, 0.0F);
  return {glm::ceil(card.bounds.min + margin), glm::floor(card.bounds.max - margin)};
}

/// The line that parts a region most evenly, among the edges of some boxes.
struct Cut {
  Box region;
  float smallerArea = 0.0F;
  int axis = 0;
  float at = 0.0F;

  void consider(const Box& box) {
    if (!overlaps(box, region)) return;
    for (int along = 0; along < 2; ++along) {
      for (const float edge : {box.min[along], box.max[along]}) {
        const float area =
            std::min(edge - region.min[along], region.max[along] - edge) * region.size()[1 - along];
        if (area > smallerArea) *this = {region, area, along, edge};
      }
    }
  }
};

}  // namespace

BodyTiles::Footprint BodyTiles::footprintOf(const Member& member, Kind kind, bool translucent) {
  const PlacedCard& card = *member.card;
  const Instance& shape = card.instance;
  const Box& bounds = card.bounds;
  const float merge = card.merge;
  // An edge is pulled from twice the merge away, and the lens along a seam lies up to a bevel inside the
  // edge.
  const float reach = merge + std::max(merge, card.widestBevel) + 1;
  // `lensRadius` in shaders/card_shared.glsl.
  const float lensRadius =
      std::min(1.5F * shape.bevel, std::min(shape.width, shape.height) / 2) * shape.scale;
  const float spread = shape.shadowSpread * shape.scale;
  const glm::vec2 drop = glm::vec2(shape.jacobian) * shape.shadowDrop.x +
                         glm::vec2(shape.jacobian.z, shape.jacobian.w) * shape.shadowDrop.y;
  // A distance on a stretched card is longer one way than its scale says.
  const float stretch = std::max(shape.pixel * shape.scale, 1.0F);
  const auto around = [stretch](const Box& box, float margin) {
    return box.grown(margin * stretch).roundedOut();
  };

  Footprint print{
      .merge = merge,
      .texels = {{{(bounds.min + bounds.max) / 2.0F, bounds.size() / 2.0F},
                  {shape.radiiX.x * shape.scale, kind == shadow ? spread : lensRadius, merge, reach},
                  {member.instance, shape.shadowAlpha * shape.opacity, drop}}}};
  if (kind == shadow) {
    const Box dropped{bounds.min + drop, bounds.max + drop};
    // As in card.vert and `bodyShadow`.
    print.alone = around(dropped, 0.8F * spread);
    print.bridged = around(dropped, 0.8F * spread + merge / 2);
    print.reach = hull(around(dropped, 1.5F * spread + merge), translucent ? around(bounds, reach) : Box{});
    print.core = coreOf(card, 1.0F, 0.0F);
    return print;
  }
  print.alone = around(bounds, 0.5F);
  print.bridged = around(bounds, merge / 2 + 0.5F);
  print.reach = around(bounds, reach);
  print.tinge = card.has(feature::blended | feature::local) ? around(bounds, merge + 1) : Box{};
  // `rimLine` in shaders/optics.glsl ends 3 units in.
  print.core = coreOf(card, std::max(card.widestBevel, 3 * shape.scale + 1), lensRadius);
  return print;
}

void BodyTiles::addBody(std::span<const Member> members, const Box& area) {
  std::uint32_t features = 0;
  Box drawn;
  for (const Member& member : members) {
    features |= member.card->features;
    drawn = hull(drawn, member.card->drawn);
  }
  for (const Kind kind : {rim, shadow}) {
    if (kind == shadow && (features & feature::shadow) == 0) return;
    footprints_.clear();
    near_.clear();
    for (const Member& member : members)
      footprints_.push_back(footprintOf(member, kind, (features & feature::translucent) != 0));
    for (const Footprint& print : footprints_) near_.push_back(&print);
    cut(intersection(drawn.grown(1.0F), area).roundedOut(), 0, kind);
  }
}

void BodyTiles::cut(Box region, std::size_t first, Kind kind) {
  const std::size_t end = near_.size();
  const Footprint* holder = nullptr;
  for (std::size_t i = first; i < end; ++i) {
    if (contains(near_[i]->core, region)) holder = near_[i];
  }
  if (holder != nullptr && kind == shadow) return;

  // Where the glass is flat, a neighbour can change only its look.
  const auto influence = holder != nullptr ? &Footprint::tinge : &Footprint::reach;
  Box drawn;
  for (std::size_t i = first; i < end; ++i) {
    const Footprint* print = near_[i];
    if (print != holder && !overlaps(print->*influence, region)) continue;
    near_.push_back(print);
    drawn = hull(drawn, intersection(print->bridged, region));
  }
  const std::size_t count = near_.size() - end;
  region = count == 1 ? intersection(near_.back()->alone, region) : drawn;

  Cut best{region};
  for (std::size_t i = end; i < near_.size(); ++i) {
    if (count > 1) best.consider(near_[i]->*influence);
    if (holder == nullptr) best.consider(near_[i]->core);
  }
  // A long list is dear to write, so a crowd gets larger tiles.
  const float leastArea = kLeastArea + 16.0F * static_cast<float>(std::min(count, kMostMembers));
  if (best.smallerArea >= leastArea && texels_.size() < kTexelBudget) {
    Box low = region;
    low.max[best.axis] = region.min[best.axis] = best.at;
    cut(low, end, kind);
    cut(region, end, kind);
  } else if (!region.empty()) {
    addTile(region, end, holder != nullptr && count == 1 ? interior : kind);
  }
  near_.resize(end);
}

void BodyTiles::addTile(const Box& region, std::size_t first, Kind kind) {
  const auto gapTo = [&region](const Footprint* print) {
    return -intersection(print->alone, region).shorterSide();
  };
  while (near_.size() - first > kMostMembers) {
    // The surplus is taken from those that are further than the mean, the lowest first.
    const std::span crowd = std::span(near_).subspan(first);
    float mean = 0.0F;
    for (const Footprint* print : crowd) mean += gapTo(print) / static_cast<float>(crowd.size());
    std::size_t kept = 0;
    std::size_t surplus = crowd.size() - kMostMembers;
    for (const Footprint* print : crowd) {
      if (surplus > 0 && gapTo(print) >= mean - 1)
        --surplus;
      else
        crowd[kept++] = print;
    }
    near_.resize(first + std::min(kept, crowd.size() - 1));
  }

  const std::span members = std::span(near_).subspan(first);
  const std::size_t firstTexel = texels_.size();
  const Footprint* own = members.front();
  bool evenMerge = true;
  for (const Footprint* print : members) {
    if (kind != interior)
      for (const glm::vec4& texel : print->texels) texels_.push_back(texel);
    if (gapTo(print) < gapTo(own)) own = print;
    evenMerge = evenMerge && print->merge == own->merge;
  }
  // One round finds the best weights for two equal cards. A second all but undoes the order of more.
  const std::size_t steps = members.size() * (members.size() > 2 || !evenMerge ? 2 : 1);
  tiles_[kind].push_back(region.edges());
  tiles_[kind].push_back({own->texels[2].x, firstTexel, members.size(), steps});
}

std::array<BodyTiles::Run, 3> BodyTiles::takeRuns() {
  std::array<Run, 3> runs;
  for (std::size_t kind = 0; kind < runs.size(); ++kind) {
    runs[kind] = {texels_.size(), tiles_[kind].size() / 2};
    for (const glm::vec4& texel : tiles_[kind]) texels_.push_back(texel);
    tiles_[kind].clear();
  }
  return runs;
}

}  // namespace frostpane
