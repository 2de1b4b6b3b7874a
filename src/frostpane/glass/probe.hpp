#pragma once

#include <optional>
#include <vector>

#include "frostpane/grab/readback.hpp"

namespace frostpane {

/// WCAG luminances from 64 samples around one card's content.
struct Measurement {
  /// The card's place in the frame's list.
  std::size_t index = 0;
  /// The mean of the blurred backdrop, before tint and contrast.
  float behind = 0.0F;
  /// Of the finished glass.
  float darkest = 1.0F;
  float lightest = 0.0F;
};

/// Measurements on their way from the GPU.
class PendingMeasurements {
 public:
  [[nodiscard]] bool ready() const { return cards_.empty() || readback_.ready(); }
  /// Waits unless `ready`.
  std::vector<Measurement> take();

 private:
  friend class Probe;
  Readback readback_;
  std::vector<std::size_t> cards_;
};

/// A small target in which each measured card is drawn again, in miniature.
class Probe {
 public:
  static constexpr int kCellSide = 8;
  static constexpr int kColumns = 32;

  /// Makes room for the cards with these indices.
  void reset(std::span<const std::size_t> cards);
  [[nodiscard]] gl::Surface surface() const { return target_ ? target_->surface() : gl::Surface{}; }
  [[nodiscard]] bool empty() const { return cards_.empty(); }
  void read(PendingMeasurements& into) const;

 private:
  std::optional<gl::Target> target_;
  std::vector<std::size_t> cards_;
};

}  // namespace frostpane
