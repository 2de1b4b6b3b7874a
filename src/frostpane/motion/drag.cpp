#include "frostpane/motion/drag.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace frostpane {
namespace {

// Speed is taken over this long before release, so a hand that has stopped throws nothing.
constexpr double kSpeedWindow = 80;
// Moves within half a frame are a jump, not a throw.
constexpr double kShortestThrow = 8;
// Pixels a millisecond. Only the speed above the least is thrown, so a careful placement stays put.
constexpr float kLeastSpeed = 0.3F;
constexpr float kMostSpeed = 2.0F;
// A cubic ease-out starts at three times its mean speed.
constexpr float kGlideTime = 330;

bool usable(glm::vec2 point, double time) { return glm::length(point) < 1e9F && std::isfinite(time); }

// The lower bound wins, so a card larger than its stage shows its top left.
glm::vec2 within(glm::vec2 offset, const Box& bounds) {
  return {std::fmax(std::fmin(offset.x, bounds.max.x), bounds.min.x),
          std::fmax(std::fmin(offset.y, bounds.max.y), bounds.min.y)};
}

}  // namespace

Drag::Drag(glm::vec2 offset, glm::vec2 pointer, double time) : grip_(0.0F) {
  if (!usable(offset, time) || !usable(pointer, time)) return;
  grip_ = pointer - offset;
  trail_[0] = {offset, time};
}

glm::vec2 Drag::follow(glm::vec2 pointer, double time, const Box& bounds) {
  const glm::vec2 offset = within(pointer - grip_, bounds);
  if (usable(pointer, time) && usable(offset, time)) trail_[count_++ % trail_.size()] = {offset, time};
  return recent(0).offset;
}

void Drag::release(double time) {
  std::size_t age = 0;
  while (age + 1 < std::min(count_, trail_.size()) && time - recent(age + 1).time <= kSpeedWindow) ++age;
  const double span = time - recent(age).time;
  if (!(span >= kShortestThrow && span <= kSpeedWindow)) return;
  const glm::vec2 velocity = (recent(0).offset - recent(age).offset) / static_cast<float>(span);
  const float speed = glm::length(velocity);
  if (speed <= kLeastSpeed) return;
  travel_ = velocity / speed * (std::min(speed, kMostSpeed) - kLeastSpeed) * kGlideTime / 3.0F;
  releaseTime_ = time;
  resting_ = false;
}

glm::vec2 Drag::glide(double time, const Box& bounds) {
  const float left = 1 - clampOr(static_cast<float>(std::clamp(time - releaseTime_, -1e6, 1e6)) / kGlideTime,
                                 0.0F, 1.0F, 1.0F);
  const glm::vec2 offset = within(recent(0).offset + travel_ * (1 - left * left * left), bounds);
  resting_ = offset == within(recent(0).offset + travel_, bounds);
  return offset;
}

}  // namespace frostpane
