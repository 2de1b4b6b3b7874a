#pragma once

#include <span>
#include <vector>

#include "frostpane/glass/body_tiles.hpp"
#include "frostpane/glass/overlap_index.hpp"
#include "frostpane/glass/placement.hpp"

namespace frostpane {

enum class GrabMode : unsigned char {
  /// A card sees the cards that it overlaps, at one grab for each layer of overlap.
  automatic = schema::grabModes::kAuto,
  /// One grab a frame, so glass does not see glass: a named GrabPass.
  shared = schema::grabModes::kShared,
  /// One grab for each card: an unnamed GrabPass.
  perCard = schema::grabModes::kPerCard,
};

/// The order of a frame's grabs and draws. It needs no GL.
class Schedule {
 public:
  /// One grab of what has been drawn, blurred once for all of its cards.
  struct GrabPass {
    /// A card's name, or 0 for a grab that the grab mode made.
    GrabName name = 0;
    /// Covers only the cards that need blur passes. Sharper cards sample the source, and add no fine levels.
    SigmaRange sigma;
    /// Rises to 1 as its cards slide onto others, so that the lower glass does not pop into view.
    float presence = 0.0F;
    /// The colour work that its cards share, if the blur can do it for them.
    Finish finish;
    /// The layer before which it is taken.
    int layer = 0;
    std::size_t lastBatch = 0;
    /// Where its cards look, as a range of `boxes`.
    std::size_t firstBox = 0;
    std::size_t boxCount = 0;
  };

  /// Cards that overlap no other among them but those of their own body, and are drawn together.
  struct Batch {
    std::size_t first = 0;
    std::size_t count = 0;
    std::size_t grabPass = 0;
    int layer = 0;
    std::uint32_t features = 0;
    /// Its cards agree on whether they need the source, and whether they need passes.
    SigmaRange sigma;
    GLuint bumpTexture = 0;
    GLuint stainTexture = 0;
    /// Either all of its cards merge, and are drawn as these, or none does.
    std::array<BodyTiles::Run, 3> tiles;

    [[nodiscard]] bool has(std::uint32_t any) const { return (features & any) != 0; }
  };

  /// `cards` are in paint order, and each draws something within `area`.
  void build(std::span<const PlacedCard> cards, GrabMode mode, const Box& area);

  [[nodiscard]] std::span<const Box> boxesOf(const GrabPass& grabPass) const {
    return std::span(boxes_).subspan(grabPass.firstBox, grabPass.boxCount);
  }

  std::vector<GrabPass> grabPasses;
  /// By rising layer.
  std::vector<Batch> batches;
  /// In the order of the batches.
  std::vector<Instance> instances;
  /// The frame's index of the card in each probe cell.
  std::vector<std::size_t> measured;
  BodyTiles tiles;

 private:
  struct Overlap {
    int layer = 0;
    float presence = 0.0F;
  };
  struct Slot {
    int layer;
    std::size_t grabPass;
    std::size_t batch;
    std::size_t lastSeenBy;
    std::size_t instance;
    /// The next card of its body.
    std::size_t nextMember;
  };

  Overlap findOverlap(std::span<const PlacedCard> cards, std::size_t card);
  std::size_t grabPassFor(GrabName name, int layer);
  std::size_t batchFor(const PlacedCard& card, const Slot& slot);
  bool assignLayers(std::span<const PlacedCard> cards, GrabMode mode);
  float shadeOn(std::span<const PlacedCard> cards, std::size_t card);
  void fill(std::span<const PlacedCard> cards, const Box& area);
  void cutBodies(std::span<const PlacedCard> cards, const Box& area);

  OverlapIndex index_;
  /// By a body's first card: the layer that the rest of it has been found to need.
  std::vector<int> leastLayers_;
  std::vector<Slot> slots_;
  std::vector<Box> boxes_;
};

}  // namespace frostpane
