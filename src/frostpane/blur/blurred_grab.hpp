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
  /// Applied only if the plan ends in a spline pass: see `FrostKey::finished`.
  Finish finish;
  /// Cards show the result as it is, whatever their σ.
  bool fixed = false;
  bool operator==(const BlurJob&) const = default;
};

/// The job's passes, with its `finish` in place.
BlurPlan planFor(const BlurJob& job);

/// How cards sample a blur, which chooses the variant of shaders/frost.glsl.
struct FrostKey {
  /// Taps of the source itself, for σ too small for the passes.
  int sourceTaps = 0;
  SourceKey source;
  bool blurred = false;
  int rungs = 0;
  /// The passes have already applied the job's `finish`.
  bool finished = false;

  /// For cards of these σ.
  static FrostKey of(const BlurJob& job, const BlurPlan& plan, SourceKey source, SigmaRange sigma);
  void addTo(gl::ProgramKey& program) const;
};

/// The result of a plan, held in pooled targets for as long as this lives.
class BlurredGrab {
 public:
  /// Runs the passes. The result is right within `boxes`, which may lie anywhere in the window.
  void run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes);
  void run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, BlurPlan plan);
  void release();

  [[nodiscard]] const BlurJob& job() const { return job_; }

  [[nodiscard]] FrostKey keyFor(SigmaRange sigma) const {
    return FrostKey::of(job_, plan_, job_.source.key(), sigma);
  }
  /// Gives a draw the uniforms of shaders/frost.glsl. Submit it while this and the source live.
  void bind(gl::Draw& draw, const FrostKey& key) const;

 private:
  BlurJob job_;
  BlurPlan plan_;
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
  [[nodiscard]] const BlurredGrab& blurred() const { return blurred_; }

 private:
  enum class Holds : unsigned char { nothing, boxes, whole };

  BlurredGrab blurred_;
  std::vector<Box> boxes_;
  Holds holds_ = Holds::nothing;
};

}  // namespace frostpane
