#pragma once

#include "kernel_probe.hpp"
#include "median.hpp"
#include "techniques.hpp"
#include "thumbnails.hpp"

namespace frostpane::inspector {

/// The last values of a series, oldest first.
class History {
 public:
  void add(float value);
  [[nodiscard]] std::span<const float> values() const { return values_; }
  [[nodiscard]] float median() const { return medianOf(values_); }

 private:
  std::vector<float> values_;
};

/// What the inspector changes in the live stage's frames, and what it learns from them. Calls that take or
/// free GL objects need the stage's context to be current. Times are in milliseconds.
class Watch {
 public:
  /// What the panel would like pictures of.
  struct Wish {
    int firstPass = 0;
    glm::ivec2 cellSize{0};
    bool operator==(const Wish&) const = default;
  };

  void changeFrame(Stage& stage, Frame& frame);
  void beforeDraw(Stage& stage, double now);
  void afterDraw(Stage& stage, double now);
  /// The stage is about to go.
  void forget();

  /// With no wish, no pictures are taken.
  void wishFor(std::optional<Wish> wish);
  /// Collects pictures that have arrived. Returns true while newer ones are to come.
  bool collect(double now);

  Techniques techniques;
  /// The newest pictures, for the panel to take.
  std::optional<ContactSheet> sheet;

  bool drawing = false;
  Stats stats;
  gl::Counters lastFrame;
  glm::ivec2 window{0};
  KernelProbe::Blur blur;
  History submitTimes;
  History frameIntervals;

 private:
  [[nodiscard]] bool mayCapture(double now) const;

  /// The frame's cards, copied so that they can be changed.
  std::vector<Card> cards_;
  std::optional<Thumbnails> thumbnails_;
  std::optional<Wish> wish_;
  gl::Counters before_;
  double drawnAt_ = -1e9;
  double capturedAt_ = -1e9;
  std::uint32_t captures_ = 0;
  bool capturing_ = false;
  bool stale_ = false;
};

}  // namespace frostpane::inspector
