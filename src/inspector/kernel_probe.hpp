#pragma once

#include <array>
#include <optional>
#include <vector>

#include "frostpane/stage.hpp"

namespace frostpane::inspector {

/// One axis of a blur's kernel, in device pixels.
struct KernelProfile {
  float sigma = 0.0F;
  /// How far the kernel's centre lies from where it should.
  float shift = 0.0F;
  /// Weights in even bins about the centre: as measured, and for a Gaussian of the same σ.
  std::vector<float> measured;
  std::vector<float> gaussian;
};

/// Finds the real kernel: a stage of its own draws a card over a step from dark to light, and the slope of
/// the result is the kernel. Downsampling makes that depend on where the step is, so four places are
/// averaged.
class KernelProbe {
 public:
  struct Blur {
    BlurSettings settings;
    float sigma = 0.0F;
    bool operator==(const Blur&) const = default;
  };

  /// Moves toward the profile of this blur, and never waits. Returns true if it must be called again.
  bool update(const Blur& blur);
  [[nodiscard]] const KernelProfile& profile() const { return profile_; }
  /// The widest σ that fits the GPU's textures.
  [[nodiscard]] float widestSigma() const;

 private:
  void start(const Blur& blur);
  std::vector<double> takeStepResponse();

  Stage stage_;
  gl::Target high_{{.size = {1, 1}}};
  std::array<Readback, 4> phases_;
  std::optional<Blur> started_;
  int width_ = 0;
  KernelProfile profile_;
};

}  // namespace frostpane::inspector
