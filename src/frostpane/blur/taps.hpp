#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>

namespace frostpane {

/// The variance, per axis and in texels², of four bilinear taps at (±offset, ±offset).
float coneVariance(float offset);
/// The inverse of `coneVariance`.
float coneOffset(float variance);

/// Weighted bilinear samples around a point.
struct Taps {
  static constexpr std::size_t kMost = 9;

  /// x and y offset, and weight.
  std::array<glm::vec4, kMost> list{};
  std::size_t count = 0;
  /// The list is the four sign changes of its first entry.
  bool isCone = false;

  static Taps single();
  static Taps cone(glm::vec2 offset);
  /// Three taps an axis: one at the centre, and two of `sideWeight` at ±offset.
  static Taps threeByThree(glm::vec2 offset, float sideWeight);
  /// Two cones in one pass, which together add `variance` (at most 4/3 texels²).
  static Taps fusedCones(glm::vec2 texel, float variance);

  void add(glm::vec2 offset, float weight) { list[count++] = {offset, weight, 0.0F}; }
  /// The largest offset along either axis.
  [[nodiscard]] float extent() const;
  [[nodiscard]] std::span<const glm::vec4> items() const { return {list.data(), count}; }
};

/// Unity's two forms of the multi-tap blit. They agree for a cone.
enum class TapForm : unsigned char {
  /// Every listed offset is sampled.
  everyOffset,
  /// Only the first offset is passed on, and the shader makes a cone of it.
  firstOffset,
};

}  // namespace frostpane
