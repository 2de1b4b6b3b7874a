#include "watch.hpp"

#include <cmath>
#include <utility>

#include "host.hpp"

namespace frostpane::inspector {
namespace {

constexpr std::size_t kHistoryLength = 120;
constexpr double kCaptureInterval = 250;
// A longer gap between frames is a rest, not a slow frame.
constexpr double kLongestInterval = 1000;

}  // namespace

void History::add(float value) {
  if (values_.size() == kHistoryLength) values_.erase(values_.begin());
  values_.push_back(value);
}

void Watch::changeFrame(Stage& stage, Frame& frame) {
  cards_.assign(frame.cards.begin(), frame.cards.end());
  frame.cards = cards_;
  techniques.apply(stage, frame, cards_);
  window = frame.window;
  blur = {frame.blur, medianSigma(cards_)};
  // A stage skips the passes of a backdrop that it has seen, so a capture changes its version and its clock.
  for (BackdropLayer& layer : frame.backdrop.layers) layer.picture.version += captures_;
  if (captures_ % 2 == 1) frame.backdrop.time = std::nextafter(frame.backdrop.time, INFINITY);
}

bool Watch::mayCapture(double now) const {
  return now - capturedAt_ >= kCaptureInterval && !(thumbnails_ && thumbnails_->underWay());
}

void Watch::beforeDraw(Stage& stage, double now) {
  if (now - drawnAt_ < kLongestInterval) frameIntervals.add(static_cast<float>(now - drawnAt_));
  drawnAt_ = now;
  before_ = stage.stats().counters;
  stale_ = true;
  if (!wish_ || !mayCapture(now)) return;
  if (!thumbnails_) thumbnails_.emplace();
  thumbnails_->begin(stage.device(), wish_->firstPass, wish_->cellSize);
  ++captures_;
  capturedAt_ = now;
  capturing_ = true;
  stale_ = false;
}

void Watch::afterDraw(Stage& stage, double now) {
  drawing = true;
  stats = stage.stats();
  const gl::Counters& after = stats.counters;
  lastFrame = {1, after.grabs - before_.grabs, after.blurPasses - before_.blurPasses,
               after.drawCalls - before_.drawCalls};
  if (std::exchange(capturing_, false) && thumbnails_) {
    thumbnails_->end(stage.device());
  } else {
    submitTimes.add(static_cast<float>(now - drawnAt_));
  }
}

void Watch::forget() {
  thumbnails_.reset();
  drawing = false;
}

void Watch::wishFor(std::optional<Wish> wish) {
  if (std::exchange(wish_, wish) != wish) stale_ = true;
}

bool Watch::collect(double now) {
  if (thumbnails_ && thumbnails_->underWay()) {
    if (auto taken = thumbnails_->take()) sheet = std::move(taken);
    return true;
  }
  if (!wish_) thumbnails_.reset();
  if (!wish_ || !stale_ || !drawing) return false;
  if (!mayCapture(now)) return true;
  // The frame that this brings wakes the panel.
  stale_ = false;
  host::perform("redraw");
  return false;
}

}  // namespace frostpane::inspector
