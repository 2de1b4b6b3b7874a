#pragma once

#include <array>

#include "frostpane/glass/placement.hpp"

namespace frostpane {

/// Cuts bodies of merged cards into boxes of whole pixels, each with a list of the cards near it. So every
/// pixel is drawn once, and looks only at its neighbours, however large the body is. It needs no GL.
class BodyTiles {
 public:
  /// `tileTexel` in shaders/card_shared.glsl relies on it.
  static constexpr int kTexelsInRow = 1024;
  /// A pixel is shaped by at most this many cards. Beyond that, the furthest are left out.
  static constexpr std::size_t kMostMembers = 64;

  /// An interior tile shows one card's flat glass. A rim tile has an outline or a blend.
  enum Kind : unsigned char { interior, rim, shadow };

  struct Member {
    const PlacedCard* card;
    /// Its place in the schedule's instances.
    std::size_t instance;
  };
  /// Tiles of one kind, two texels each: the box, then its own card, first member, members and steps.
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void clear() { texels_.clear(); }
  /// `members` are in paint order.
  void addBody(std::span<const Member> members, const Box& area);
  /// Ends a batch, and gives the tiles of its bodies by kind.
  std::array<Run, 3> takeRuns();

  [[nodiscard]] std::span<const glm::vec4> texels() const { return texels_; }

 private:
  /// A member as the glass or the shadow sees it. The boxes are whole pixels.
  struct Footprint {
    /// Where it draws alone, and with a neighbour.
    Box alone;
    Box bridged;
    /// Where it changes the outline, and the look.
    Box reach;
    Box tinge;
    /// Where its glass is flat, and hides the shadow.
    Box core;
    float merge;
    /// As `memberAt` in shaders/body_shape.glsl reads them.
    std::array<glm::vec4, 3> texels;
  };

  static Footprint footprintOf(const Member& member, Kind kind, bool translucent);
  /// The candidates are `near_` from `first` to its end.
  void cut(Box region, std::size_t first, Kind kind);
  void addTile(const Box& region, std::size_t first, Kind kind);

  std::vector<glm::vec4> texels_;
  std::array<std::vector<glm::vec4>, 3> tiles_;
  std::vector<Footprint> footprints_;
  /// A stack of lists, one for each level of `cut`.
  std::vector<const Footprint*> near_;
};

}  // namespace frostpane
