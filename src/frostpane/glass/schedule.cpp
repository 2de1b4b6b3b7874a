#include "frostpane/glass/schedule.hpp"

#include <algorithm>
#include <utility>

namespace frostpane {
namespace {

// Cards that abut at a fraction of a pixel do not overlap.
constexpr float kLeastOverlap = 0.5F;
constexpr float kLongestFadeIn = 16.0F;
constexpr float kMostShade = 0.5F;
constexpr std::size_t kNobody = SIZE_MAX;
// A card can lie over one part of a body and under another, and then no round settles it. It ends up on top.
constexpr int kMostRounds = 4;

float presenceOf(const PlacedCard& lower, const PlacedCard& upper, float depth) {
  const float fadeIn =
      std::min({upper.sigma.least, kLongestFadeIn, lower.glass.shorterSide(), upper.glass.shorterSide()});
  return depth >= fadeIn ? 1.0F : glm::smoothstep(0.0F, fadeIn, depth);
}

int samplingKindOf(SigmaRange sigma) {
  return (BlurPlan::needsSource(sigma) ? 1 : 0) + (BlurPlan::needsPasses(sigma) ? 2 : 0);
}

// Some features need the unfinished colour, or mix colours in a way that would break the contrast limit.
Finish finishOf(const PlacedCard& card) {
  constexpr unsigned kPerPixelFeatures = feature::dispersion | feature::stain | feature::measured;
  if ((card.features & kPerPixelFeatures) != 0) return {};
  const Instance& look = card.instance;
  return {look.tint, look.saturation, (card.features & feature::local) != 0 ? 1.0F : look.lightest};
}

// Where the card's visible pixels look.
Box sightOf(const PlacedCard& card, const Box& area) {
  const Box visible = intersection(card.glass, area);
  if (visible.empty()) return {area.min, area.min};
  const bool whole = (card.features & feature::clipped) == 0 && visible == card.glass;
  return visible.grown(card.bumpReach + (whole ? 0.0F : card.lensReach) + 1);
}

}  // namespace

void Schedule::build(std::span<const PlacedCard> cards, GrabMode mode, const Box& area) {
  batches.clear();
  measured.clear();
  leastLayers_.assign(cards.size(), 0);
  for (int round = 0; round < kMostRounds; ++round) {
    grabPasses.clear();
    slots_.clear();
    index_.reset(area);
    if (assignLayers(cards, mode)) break;
  }
  fill(cards, area);
}

Schedule::Overlap Schedule::findOverlap(std::span<const PlacedCard> cards, std::size_t card) {
  Overlap overlap;
  index_.forCells(cards[card].glass, [&](const OverlapIndex::Cell& cell) {
    for (std::size_t i = cell.apartFrom(cards[card].body); i-- > 0;) {
      // No lower card can change the answer. Stopping here keeps a pile's cost linear.
      if (overlap.layer > cell.topLayer && overlap.presence == 1) return;
      const std::size_t lower = cell.items[i];
      const float depth = intersection(cards[lower].glass, cards[card].glass).shorterSide();
      if (depth <= kLeastOverlap || cards[lower].body == cards[card].body) continue;
      overlap.layer = std::max(overlap.layer, slots_[lower].layer + 1);
      overlap.presence = std::max(overlap.presence, presenceOf(cards[lower], cards[card], depth));
    }
  });
  return overlap;
}

std::size_t Schedule::grabPassFor(GrabName name, int layer) {
  for (std::size_t i = grabPasses.size(); i-- > 0;) {
    if (grabPasses[i].name == name && (name != 0 || grabPasses[i].layer == layer)) return i;
  }
  grabPasses.push_back({.name = name, .layer = layer});
  return grabPasses.size() - 1;
}

// A body is drawn in its first card's layer. Returns false if a later card of one turned out to need a
// higher.
bool Schedule::assignLayers(std::span<const PlacedCard> cards, GrabMode mode) {
  bool settled = true;
  int aboveAll = 0;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const PlacedCard& card = cards[i];
    Overlap overlap = findOverlap(cards, i);
    overlap.layer = leastLayers_[card.body] = std::max(overlap.layer, leastLayers_[card.body]);
    const bool leads = card.body == i;
    const bool followsOverlap = card.grab == 0 && mode == GrabMode::automatic;
    // A GrabPass sees all that was drawn before the first card to ask for it.
    int grabLayer = followsOverlap ? overlap.layer : aboveAll;
    if (card.grab == 0 && mode == GrabMode::shared) grabLayer = 0;

    const std::size_t index = leads ? grabPassFor(card.grab, grabLayer) : slots_[card.body].grabPass;
    GrabPass& grabPass = grabPasses[index];
    if (BlurPlan::needsPasses(card.sigma)) {
      if (grabPass.sigma.most == 0) grabPass.sigma = card.sigma;
      grabPass.sigma.widenTo(card.sigma);
    }
    grabPass.presence = std::max(grabPass.presence, followsOverlap ? overlap.presence : 1.0F);
    grabPass.finish =
        grabPass.boxCount++ == 0 || grabPass.finish == finishOf(card) ? finishOf(card) : Finish{};

    const int layer = leads ? std::max(overlap.layer, grabPass.layer) : slots_[card.body].layer;
    settled = settled && layer >= overlap.layer;
    slots_.push_back(
        {.layer = layer, .grabPass = index, .batch = 0, .lastSeenBy = kNobody, .nextMember = kNobody});
    index_.insert(i, card.body, card.drawn, layer);
    aboveAll = std::max(aboveAll, layer + 1);
  }
  return settled;
}

// How much other cards' shadows can darken this one's glass.
float Schedule::shadeOn(std::span<const PlacedCard> cards, std::size_t card) {
  float light = 1.0F;
  index_.forCells(cards[card].glass, [&](const OverlapIndex::Cell& cell) {
    for (std::size_t i = cell.apartFrom(cards[card].body); i-- > 0 && light > 1 - kMostShade;) {
      const std::size_t other = cell.items[i];
      Slot& slot = slots_[other];
      if (cards[other].body == cards[card].body || slot.layer < slots_[card].layer || slot.lastSeenBy == card)
        continue;
      slot.lastSeenBy = card;
      const float gap = -intersection(cards[other].glass, cards[card].glass).shorterSide();
      light *= 1 - shadowAlphaAt(cards[other], std::max(gap, 0.0F));
    }
  });
  return std::min(1 - light, kMostShade);
}

std::size_t Schedule::batchFor(const PlacedCard& card, const Slot& slot) {
  for (std::size_t i = batches.size(); i-- > 0;) {
    const Batch& batch = batches[i];
    if (batch.layer != slot.layer) break;
    if (batch.grabPass == slot.grabPass && samplingKindOf(batch.sigma) == samplingKindOf(card.sigma) &&
        batch.bumpTexture == card.bumpTexture && batch.stainTexture == card.stainTexture &&
        batch.has(feature::merges) == card.has(feature::merges)) {
      return i;
    }
  }
  grabPasses[slot.grabPass].lastBatch = batches.size();
  batches.push_back({.grabPass = slot.grabPass,
                     .layer = slot.layer,
                     .features = card.features,
                     .sigma = card.sigma,
                     .bumpTexture = card.bumpTexture,
                     .stainTexture = card.stainTexture});
  return batches.size() - 1;
}

void Schedule::fill(std::span<const PlacedCard> cards, const Box& area) {
  // A counting sort by layer.
  int topLayer = 0;
  for (const Slot& slot : slots_) topLayer = std::max(topLayer, slot.layer);
  std::vector<std::size_t> starts(static_cast<std::size_t>(topLayer) + 2);
  std::vector<std::size_t> order(cards.size());
  for (const Slot& slot : slots_) ++starts[static_cast<std::size_t>(slot.layer) + 1];
  for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
  for (std::size_t i = 0; i < cards.size(); ++i)
    order[starts[static_cast<std::size_t>(slots_[i].layer)]++] = i;

  std::uint32_t features = 0;
  for (const std::size_t i : order) {
    slots_[i].batch = batchFor(cards[i], slots_[i]);
    ++batches[slots_[i].batch].count;
    features |= cards[i].features;
  }

  // Counts become starts, and grow back as the cards are put in.
  std::size_t next = 0;
  for (Batch& batch : batches) batch.first = std::exchange(next, next + std::exchange(batch.count, 0));
  next = 0;
  for (GrabPass& grabPass : grabPasses)
    grabPass.firstBox = std::exchange(next, next + std::exchange(grabPass.boxCount, 0));

  instances.resize(cards.size());
  boxes_.resize(cards.size());
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const PlacedCard& card = cards[i];
    GrabPass& grabPass = grabPasses[slots_[i].grabPass];
    Batch& batch = batches[slots_[i].batch];
    boxes_[grabPass.firstBox + grabPass.boxCount++] = sightOf(card, area);
    batch.features |= card.features;
    batch.sigma.widenTo(card.sigma);
    slots_[i].instance = batch.first + batch.count++;
    Instance& instance = instances[slots_[i].instance] = card.instance;
    if ((card.features & feature::lighten) != 0 && (features & feature::shadow) != 0) {
      instance.darkest = std::min(instance.darkest / (1 - shadeOn(cards, i)), 1.0F);
    }
    if ((card.features & feature::measured) != 0) {
      instance.probeCell = static_cast<float>(measured.size());
      measured.push_back(card.index);
    }
  }
  if ((features & feature::merges) != 0) cutBodies(cards, area);
}

void Schedule::cutBodies(std::span<const PlacedCard> cards, const Box& area) {
  std::vector<std::size_t> cardOf(cards.size());
  for (std::size_t i = cards.size(); i-- > 0;) {
    cardOf[slots_[i].instance] = i;
    if (cards[i].body != i) slots_[i].nextMember = std::exchange(slots_[cards[i].body].nextMember, i);
  }
  std::vector<BodyTiles::Body> bodies;
  for (const std::size_t first : cardOf) {
    if (cards[first].body != first || !cards[first].has(feature::merges)) continue;
    const std::size_t batch = slots_[first].batch;
    for (const BodyTiles::Kind kind : {BodyTiles::rim, BodyTiles::shadow}) {
      if (kind == BodyTiles::shadow && !batches[batch].has(feature::shadow)) break;
      BodyTiles::Body& body = bodies.emplace_back(BodyTiles::Body{batch, kind});
      for (std::size_t i = first; i != kNobody; i = slots_[i].nextMember) {
        body.members.push_back(Footprint::of(cards[i], slots_[i].instance, kind == BodyTiles::shadow));
        body.region = hull(body.region, intersection(cards[i].drawn.grown(1.0F), area).roundedOut());
      }
    }
  }
  tiles.update(std::move(bodies));
  for (std::size_t i = 0; i < batches.size(); ++i) {
    if (batches[i].has(feature::merges)) batches[i].tiles = tiles.runsOf(i);
  }
}

}  // namespace frostpane
