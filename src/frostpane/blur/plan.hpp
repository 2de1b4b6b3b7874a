#pragma once

#include <vector>

#include "frostpane/blur/taps.hpp"
#include "frostpane/color.hpp"
#include "frostpane/geometry.hpp"

namespace frostpane {

enum class Kernel : unsigned char {
  /// Cone passes planned to match each card's σ.
  gaussian = schema::kernels::kGaussian,
  /// Unity's classic iterated cone blur. It ignores σ.
  cone = schema::kernels::kCone,
  /// Unity's classic separable blur. It ignores σ.
  separable = schema::kernels::kSeparable,
};

struct BlurSettings {
  Kernel kernel = Kernel::gaussian;
  /// For `Kernel::cone`, within the limits of schema/frame.json.
  int iterations = schema::kDefaultIterations;
  float spread = schema::kDefaultSpread;
  TapForm tapForm = TapForm::firstOffset;
  bool operator==(const BlurSettings&) const = default;
};

/// The σ values that a blur must serve, in window pixels.
struct SigmaRange {
  float least = 0.0F;
  float most = 0.0F;
  bool operator==(const SigmaRange&) const = default;

  void widenTo(SigmaRange other) { *this = {glm::min(least, other.least), glm::max(most, other.most)}; }
};

/// Tint, saturation and the contrast limit, for a grab whose cards all share them. They are applied to the
/// blur's few texels, which is cheaper than to each pixel. A mix of dark colours is dark, so bilinear
/// sampling keeps the limit.
struct Finish {
  glm::vec4 tint{0.0F};
  float saturation = 1.0F;
  /// The encoded grey that the whole card stays under.
  float lightest = 1.0F;
  bool operator==(const Finish&) const = default;
};

/// A grid of texels laid over the window.
struct Grid {
  glm::ivec2 size{0};
  Box box;

  [[nodiscard]] glm::vec2 texel() const { return box.size() / glm::vec2(size); }
};

/// Reads the pass before it, or the source if it is the first.
struct BlurPass {
  const char* label = "";
  /// Offsets are in window pixels.
  Taps taps;
  /// Samples through a cubic B-spline in place of the taps.
  bool spline = false;
  /// False if its input already holds the mirror image past the right and bottom edges.
  bool mirrorsFarEdges = true;
  /// The texels that the pass writes.
  Grid grid;
  /// The whole texture that holds them, which is larger for a rung.
  Grid store;
  /// For a rung, its variance in pixels² as cards sample it. 0 for any other pass.
  float rungVariance = 0.0F;
  Finish finish;
  ColorSpace colorSpace = ColorSpace::srgb;
};

/// A *rung* is a pass whose result is kept, as one step in a ladder of rising σ.
/// Cards sample a plan's result in one of two ways. With no rungs, one bilinear tap reads the last pass.
/// Otherwise they blend the two rungs around their σ; rungs alternate between two atlases.
struct BlurPlan {
  static constexpr std::size_t kMostRungs = 26;
  /// Cards blur up to this variance themselves, straight from the source, so no target is full size.
  static constexpr float kDirectVariance = 4.0F / 3;

  /// The least that the half-size level can give, in pixels²: σ = 1.61.
  static constexpr float kLeastVariance = 1.25F + 4.0F / 3;

  /// An atlas of rungs can be one and a half times as wide as its window, with their aprons on top.
  static int widestMixedWindow(int maxTextureSize) { return maxTextureSize * 5 / 8; }

  static bool needsSource(SigmaRange sigma) { return sigma.least * sigma.least < kLeastVariance; }
  static bool needsPasses(SigmaRange sigma) { return sigma.most * sigma.most > kDirectVariance; }

  std::vector<BlurPass> passes;

  /// How far from a card's pixel the passes read, at most.
  [[nodiscard]] float reach() const;
  /// How far from a card's pixel the last pass's result is read.
  [[nodiscard]] float samplingReach() const;
};

BlurPlan planBlur(glm::ivec2 window, const BlurSettings& settings, SigmaRange sigma);
BlurPlan planGaussian(glm::ivec2 window, SigmaRange sigma);
BlurPlan planClassicCone(glm::ivec2 window, int iterations, float spread);
BlurPlan planClassicSeparable(glm::ivec2 window);

}  // namespace frostpane
