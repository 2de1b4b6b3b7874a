#pragma once

#include <array>
#include <span>

#include "frostpane/geometry.hpp"

namespace frostpane {

/// A few boxes that cover many, so that a pass draws little more than it must.
class Regions {
 public:
  static constexpr std::size_t kMost = 16;

  /// Covers each box with `margin` to spare.
  static Regions covering(std::span<const Box> boxes, float margin);
  [[nodiscard]] std::span<const Box> boxes() const { return {boxes_.data(), count_}; }
  [[nodiscard]] Box hull() const;

 private:
  void add(const Box& box);

  std::array<Box, kMost> boxes_{};
  std::size_t count_ = 0;
};

}  // namespace frostpane
