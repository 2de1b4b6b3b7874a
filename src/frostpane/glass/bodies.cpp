#include "frostpane/glass/bodies.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

namespace frostpane {
namespace {

// Layout rounds, so equal cards differ by a little.
bool nearly(glm::vec4 a, glm::vec4 b) { return glm::distance(a, b) < 2e-3F; }

bool looksAlike(const PlacedCard& one, const PlacedCard& other) {
  const Instance& a = one.instance;
  const Instance& b = other.instance;
  return a.tint == b.tint && a.light == b.light && nearly(a.jacobian, b.jacobian) &&
         nearly({a.saturation, a.grain, a.darkest, a.lightest},
                {b.saturation, b.grain, b.darkest, b.lightest}) &&
         nearly({a.bevel, a.refraction, a.dispersion, a.highlight},
                {b.bevel, b.refraction, b.dispersion, b.highlight}) &&
         a.opacity == b.opacity && one.sigma == other.sigma;
}

// Its outline in the window is a box with four equal round corners, which a tile can describe in a few
// numbers.
bool isRoundBox(const PlacedCard& card) {
  const Instance& shape = card.instance;
  return !card.has(feature::superellipse) && shape.xAxis.z == 0 && shape.yAxis.z == 0 &&
         nearly(shape.jacobian / shape.scale, {1, 0, 0, 1});
}

// This goes by the whole group, and not by the body, so that no shader is compiled as two cards meet.
void unify(std::span<PlacedCard*> group) {
  // These depend on the place on the card, so a neighbour's cannot stand in.
  constexpr std::uint32_t kOwnFeatures = feature::stain | feature::progressive | feature::magnified;
  const PlacedCard* first = group.front();
  const PlacedCard* stained = nullptr;
  PlacedCard all{.sigma = first->sigma};
  for (const PlacedCard* card : group) {
    if (card->has(kOwnFeatures) || !looksAlike(*card, *group.front())) all.features |= feature::blended;
    if (!isRoundBox(*card)) all.features |= feature::unevenCorners;
    if (card->index < first->index) first = card;
    if (card->has(feature::stain) && (stained == nullptr || card->index < stained->index)) stained = card;
    all.features |= card->features & (feature::local | feature::translucent);
    all.sigma.widenTo(card->sigma);
    all.lensReach = std::max(all.lensReach, card->lensReach);
    all.bumpReach = std::max(all.bumpReach, card->bumpReach);
    all.widestBevel = std::max(all.widestBevel, card->instance.bevel * card->instance.scale);
    all.instance.opacity = std::max(all.instance.opacity, card->instance.opacity);
  }
  if (all.sigma.least != all.sigma.most) all.features |= feature::progressive;
  for (PlacedCard* card : group) {
    card->features |= all.features;
    card->sigma = all.sigma;
    // The middle of the body may lie any way from this card.
    card->lensReach = 0.0F;
    card->bumpReach = all.lensReach + all.bumpReach;
    card->widestBevel = all.widestBevel;
    // A card that fades out of its group lets go of it.
    card->merge *= card->instance.opacity / all.instance.opacity;
    card->grab = first->grab;
    if (stained == nullptr) continue;
    card->bumpTexture = stained->bumpTexture;
    card->stainTexture = stained->stainTexture;
  }
}

// Two cards bend each other's outlines or shadows only where these overlap.
Box pullOf(const PlacedCard& card) { return hull(card.drawn, card.bounds.grown(card.merge)); }

// A sweep from left to right, with a union-find whose roots are the first in paint order.
void connect(std::span<PlacedCard*> group, std::span<const Box> pulls) {
  std::vector<std::size_t> parents(group.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto rootOf = [&parents](std::size_t at) {
    while (parents[at] != at) at = parents[at] = parents[parents[at]];
    return at;
  };
  for (std::size_t left = 0; left < group.size(); ++left) {
    for (std::size_t right = left + 1; right < group.size() && pulls[right].min.x < pulls[left].max.x;
         ++right) {
      if (intersection(pulls[left], pulls[right]).empty()) continue;
      const std::size_t a = rootOf(left);
      const std::size_t b = rootOf(right);
      parents[a] = parents[b] = group[a]->index < group[b]->index ? a : b;
    }
  }
  for (std::size_t i = 0; i < group.size(); ++i) group[i]->body = group[rootOf(i)]->body;
}

}  // namespace

void formBodies(std::span<PlacedCard*> cards) {
  const auto byGroupFromLeft = [](const PlacedCard* a, const PlacedCard* b) {
    return a->group != b->group ? a->group < b->group : pullOf(*a).min.x < pullOf(*b).min.x;
  };
  std::ranges::make_heap(cards, byGroupFromLeft);
  std::ranges::sort_heap(cards, byGroupFromLeft);
  std::vector<Box> pulls;
  while (!cards.empty()) {
    pulls.clear();
    while (pulls.size() < cards.size() && cards[pulls.size()]->group == cards.front()->group)
      pulls.push_back(pullOf(*cards[pulls.size()]));
    connect(cards.first(pulls.size()), pulls);
    unify(cards.first(pulls.size()));
    cards = cards.subspan(pulls.size());
  }
}

}  // namespace frostpane
