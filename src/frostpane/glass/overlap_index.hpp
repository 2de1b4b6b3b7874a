#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "frostpane/geometry.hpp"

namespace frostpane {

/// A coarse grid of boxes, so that finding a card's neighbours does not look at every card.
class OverlapIndex {
 public:
  struct Cell {
    /// In the order of insertion.
    std::vector<std::uint16_t> items;
    /// The highest that was inserted here.
    int topLayer = -1;
    /// The body of the last items, and how many come before those.
    std::size_t lastBody = 0;
    std::size_t beforeLastBody = 0;

    /// How many of the first items hold all that are not of this body, so that a body need not search itself.
    [[nodiscard]] std::size_t apartFrom(std::size_t body) const {
      return body == lastBody ? beforeLastBody : items.size();
    }
  };

  void reset(const Box& area) {
    toCells_ = toTexture(area, Rows::topFirst).then({glm::vec2(kSide)});
    for (Cell& cell : cells_) {
      cell.items.clear();
      cell.topLayer = -1;
      cell.beforeLastBody = 0;
    }
  }

  void insert(std::size_t item, std::size_t body, const Box& box, int layer) {
    forCells(box, [&](Cell& cell) {
      cell.beforeLastBody = cell.apartFrom(body);
      cell.lastBody = body;
      cell.items.push_back(static_cast<std::uint16_t>(item));
      cell.topLayer = glm::max(cell.topLayer, layer);
    });
  }

  template <typename Visit>
  void forCells(const Box& box, Visit visit) {
    const glm::uvec2 low = glm::clamp(toCells_(box.min), 0.0F, kSide - 1.0F);
    const glm::uvec2 high = glm::clamp(toCells_(box.max), 0.0F, kSide - 1.0F);
    for (std::size_t y = low.y; y <= high.y; ++y) {
      for (std::size_t x = low.x; x <= high.x; ++x) visit(cells_[y * kSide + x]);
    }
  }

 private:
  static constexpr std::size_t kSide = 16;

  Mapping toCells_;
  std::array<Cell, kSide * kSide> cells_;
};

}  // namespace frostpane
