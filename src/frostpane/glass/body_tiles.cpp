#include "frostpane/glass/body_tiles.hpp"

#include <algorithm>

namespace frostpane {
namespace {

// Cutting off fewer pixels than this costs more than it saves.
constexpr float kLeastArea = 400.0F;
// Past this, tiles are left as large as they are, so that the texture stays within any device's limit.
constexpr std::size_t kTexelBudget = 1U << 19U;
// Seams are looked for among so few cards, since each pair is tried.
constexpr std::size_t kMostForSeams = 12;

bool overlaps(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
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

void BodyTiles::update(std::vector<Body> bodies) {
  if (bodies == bodies_) return;
  bodies_ = std::move(bodies);
  texels_.clear();
  ++version_;
  for (const Body& body : bodies_) {
    near_.clear();
    flats_.clear();
    for (const Footprint& member : body.members) {
      near_.push_back(&member);
      if (!member.core.empty()) flats_.push_back({member.core, &member});
    }
    cut(body.region, {}, body.kind);
    if (&body != &bodies_.back() && (&body + 1)->batch == body.batch) continue;

    runs_.resize(body.batch + 1);
    for (const Kind kind : {interior, rim, shadow}) {
      runs_.back()[kind] = {texels_.size(), tiles_[kind].size() / 2};
      for (const glm::vec4& texel : tiles_[kind]) texels_.push_back(texel);
      tiles_[kind].clear();
    }
  }
}

void BodyTiles::cut(Box region, Candidates candidates, Kind kind) {
  Candidates kept{near_.size(), flats_.size(), candidates.withSeams};
  const Footprint* holder = nullptr;
  for (std::size_t i = candidates.flats; i < kept.flats; ++i) {
    if (flats_[i].box.contains(region)) holder = flats_[i].card;
  }
  if (holder != nullptr && kind == shadow) return;

  // Where the glass is flat, a neighbour can change only its look.
  const auto influence = holder != nullptr ? &Footprint::tinge : &Footprint::reach;
  Box bridges;
  Box cards;
  for (std::size_t i = candidates.near; i < kept.near; ++i) {
    const Footprint* member = near_[i];
    if (member != holder && !overlaps(member->*influence, region)) continue;
    near_.push_back(member);
    bridges = hull(bridges, intersection(member->bridged, region));
    cards = hull(cards, member->alone);
  }
  const std::size_t count = near_.size() - kept.near;
  if (holder == nullptr) region = intersection(bridges, cards);
  if (region.empty()) return near_.resize(kept.near);
  for (std::size_t i = candidates.flats; i < kept.flats; ++i) {
    if (overlaps(flats_[i].box, region)) flats_.push_back(flats_[i]);
  }
  if (!kept.withSeams && count <= kMostForSeams) {
    addSeams(kept.near, region);
    kept.withSeams = true;
  }

  // Flat glass is the cheapest, so it is cut free first, and in large pieces.
  Cut best{region};
  // A long list is dear to write, so a crowd gets larger tiles.
  const float leastArea = kLeastArea + 16.0F * static_cast<float>(std::min(count, kMostMembers));
  for (std::size_t i = kept.flats; i < flats_.size() && holder == nullptr; ++i) best.consider(flats_[i].box);
  if (best.smallerArea < leastArea && count > 1) {
    for (std::size_t i = kept.near; i < near_.size(); ++i) best.consider(near_[i]->*influence);
  }
  if (best.smallerArea >= leastArea && texels_.size() < kTexelBudget) {
    Box low = region;
    low.max[best.axis] = region.min[best.axis] = best.at;
    cut(low, kept, kind);
    cut(region, kept, kind);
  } else {
    const bool flat = std::ranges::any_of(std::span(flats_).subspan(kept.flats),
                                          [&region](const Flat& each) { return each.box.contains(region); });
    if (!flat || kind != shadow) addTile(region, kept.near, flat ? interior : kind);
  }
  near_.resize(kept.near);
  flats_.resize(kept.flats);
}

void BodyTiles::addSeams(std::size_t firstNear, const Box& region) {
  for (std::size_t i = firstNear; i < near_.size(); ++i) {
    for (std::size_t j = firstNear; j < i; ++j) {
      if (!overlaps(near_[i]->reach, near_[j]->bounds)) continue;
      const Box seam = seamBetween(*near_[i], *near_[j]);
      if (!seam.empty() && overlaps(seam, region)) flats_.push_back({seam, near_[i]});
    }
  }
}

void BodyTiles::addTile(const Box& region, std::size_t firstNear, Kind kind) {
  const auto gapTo = [&region](const Footprint* member) {
    return -intersection(member->bounds, region).shorterSide();
  };
  std::span members = std::span(near_).subspan(firstNear);
  while (members.size() > kMostMembers) {
    // The surplus is taken from those that are no nearer than the mean, the lowest first.
    float mean = 0.0F;
    for (const Footprint* member : members) mean += gapTo(member) / static_cast<float>(members.size());
    std::size_t kept = 0;
    std::size_t surplus = members.size() - kMostMembers;
    for (const Footprint* member : members) {
      if (surplus > 0 && gapTo(member) >= mean - 1) {
        --surplus;
      } else {
        members[kept++] = member;
      }
    }
    members = members.first(std::min(kept, members.size() - 1));
  }

  const std::size_t firstTexel = texels_.size();
  const Footprint* own = members.front();
  bool softLens = false;
  for (const Footprint* member : members) {
    for (const glm::vec4& texel : member->texels) texels_.push_back(texel);
    if (gapTo(member) < gapTo(own)) own = member;
    softLens = softLens || member->softLens;
  }
  tiles_[kind].push_back(region.edges());
  tiles_[kind].push_back({own->texels[2].x, firstTexel, members.size(), softLens});
}

}  // namespace frostpane
