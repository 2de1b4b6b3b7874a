#pragma once

#include <array>

#include "frostpane/geometry.hpp"

namespace frostpane {

/// One drag, from grab to rest. Times are in milliseconds; bounds are the offsets that the card may take.
/// Points and times that are not finite are ignored.
class Drag {
 public:
  Drag(glm::vec2 offset, glm::vec2 pointer, double time);

  /// Keeps the grabbed point under the pointer.
  glm::vec2 follow(glm::vec2 pointer, double time, const Box& bounds);
  /// Lets go, with the speed of the last moments.
  void release(double time);
  /// The offset at any time after release. It does not depend on how often it is asked for.
  glm::vec2 glide(double time, const Box& bounds);
  [[nodiscard]] bool resting() const { return resting_; }

 private:
  struct Sample {
    glm::vec2 offset{0.0F};
    double time = 0;
  };
  [[nodiscard]] const Sample& recent(std::size_t age) const {
    return trail_[(count_ - 1 - age) % trail_.size()];
  }

  glm::vec2 grip_;
  std::array<Sample, 16> trail_{};
  std::size_t count_ = 1;
  glm::vec2 travel_{0.0F};
  double releaseTime_ = 0;
  bool resting_ = true;
};

}  // namespace frostpane
