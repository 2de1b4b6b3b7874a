#pragma once

#include "frostpane/glass/footprint.hpp"

namespace frostpane {

/// Cuts bodies of merged cards into boxes of whole pixels, each with a list of the cards near it. So every
/// pixel is drawn once, and looks only at its neighbours, however large the body is. It needs no GL.
class BodyTiles {
 public:
  /// `tileTexel` in shaders/card_shared.glsl relies on it.
  static constexpr int kTexelsInRow = 1024;
  /// A pixel is shaped by at most this many cards. Beyond that, far ones are left out.
  static constexpr std::size_t kMostMembers = 64;

  /// An interior tile has only flat glass, and a rim tile may have some of the outline.
  enum Kind : unsigned char { interior, rim, shadow };

  /// The glass or the shadow of one body.
  struct Body {
    std::size_t batch = 0;
    Kind kind = rim;
    Box region;
    /// In paint order.
    std::vector<Footprint> members;
    bool operator==(const Body&) const = default;
  };
  /// Tiles of one kind, two texels each: the box, then its own card and `vMembers` of
  /// shaders/card_shared.glsl.
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// `bodies` are in the order of their batches. The tiles are kept for as long as those stay the same.
  void update(std::vector<Body> bodies);

  [[nodiscard]] std::array<Run, 3> runsOf(std::size_t batch) const { return runs_[batch]; }
  [[nodiscard]] std::span<const glm::vec4> texels() const { return texels_; }
  /// Rises whenever the texels change.
  [[nodiscard]] std::uint32_t version() const { return version_; }

 private:
  /// Flat glass, and a card that it belongs to.
  struct Flat {
    Box box;
    const Footprint* card;
  };
  /// What may matter within a region: the ends of `near_` and `flats_`, from these places on.
  struct Candidates {
    std::size_t near = 0;
    std::size_t flats = 0;
    bool withSeams = false;
  };

  void cut(Box region, Candidates candidates, Kind kind);
  void addSeams(std::size_t firstNear, const Box& region);
  void addTile(const Box& region, std::size_t firstNear, Kind kind);

  std::vector<Body> bodies_;
  std::vector<std::array<Run, 3>> runs_;
  std::vector<glm::vec4> texels_;
  std::uint32_t version_ = 0;
  /// Those of the batch that is being cut, by kind.
  std::array<std::vector<glm::vec4>, 3> tiles_;
  /// Stacks of lists, one for each level of `cut`.
  std::vector<const Footprint*> near_;
  std::vector<Flat> flats_;
};

}  // namespace frostpane
