#pragma once

#include <array>

#include "frostpane/blur/blit.hpp"

namespace frostpane {

/// Ten bits keep the rounding of many passes well under a level, at the size of RGBA8.
constexpr GLenum kBlurFormat = GL_RGB10_A2;

/// Everything that decides a blur's pixels.
struct BlurJob {
  Source source;
  BlurSettings settings;
  SigmaRange sigma;
  Rows rows = Rows::bottomFirst;
  /// Applied only if the plan ends in a spline pass: see `Blurred::finishes`.
  Finish finish;
  /// Cards show the result as it is, whatever their σ.
  bool fixed = false;
  bool operator==(const BlurJob&) const = default;
};

/// The result of a plan, held in pooled targets for as long as this lives.
class Blurred {
 public:
  /// Runs the passes. The result is right within `boxes`, which may lie anywhere in the window.
  void run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes);
  void run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, const BlurPlan& plan);
  void release();

  [[nodiscard]] const BlurJob& job() const { return job_; }

  /// Whether cards of these σ get the job's `finish` along with their blur.
  [[nodiscard]] bool finishes(SigmaRange sigma) const { return finished_ && servesByPasses(sigma); }
  /// Gives a draw what shaders/frost.glsl needs for these σ. Submit it while this and the source live.
  void bind(gl::Draw& draw, SigmaRange sigma) const;

 private:
  [[nodiscard]] bool followsSigma() const { return !job_.fixed && job_.settings.kernel == Kernel::gaussian; }
  [[nodiscard]] bool servesByPasses(SigmaRange sigma) const {
    return targets_[0] && (!followsSigma() || BlurPlan::needsPasses(sigma));
  }

  BlurJob job_;
  bool finished_ = false;
  std::array<gl::Lease, 2> targets_;
  Mapping toUv_;
  // Two for each rung: the mapping to its atlas's texels, then its variance.
  std::vector<glm::vec4> rungs_;
};

/// Keeps the blur of a backdrop for as long as that stays the same.
class BlurCache {
 public:
  /// A `still` backdrop is blurred whole, so that cards can move over it for nothing. Returns true if the
  /// kept blur served.
  bool update(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, bool still);
  void clear();
  [[nodiscard]] const Blurred& blurred() const { return blurred_; }

 private:
  enum class Holds : unsigned char { nothing, boxes, whole };

  Blurred blurred_;
  std::vector<Box> boxes_;
  Holds holds_ = Holds::nothing;
};

}  // namespace frostpane
