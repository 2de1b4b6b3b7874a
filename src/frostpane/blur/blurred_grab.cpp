#include "frostpane/blur/blurred_grab.hpp"

#include <algorithm>

namespace frostpane {

BlurPlan planFor(const BlurJob& job) {
  BlurPlan plan = planBlur(job.source.window, job.settings, job.sigma);
  for (BlurPass& pass : plan.passes) {
    pass.colorSpace = job.source.colorSpace;
    if (pass.spline) pass.finish = job.finish;
  }
  return plan;
}

FrostKey FrostKey::of(const BlurJob& job, const BlurPlan& plan, SourceKey source, SigmaRange sigma) {
  const bool followsSigma = !job.fixed && job.settings.kernel == Kernel::gaussian;
  FrostKey key;
  if (followsSigma && BlurPlan::needsSource(sigma)) {
    // A card with no blur at all needs one tap of the source, and not nine.
    key.sourceTaps = sigma.most == 0 ? 1 : 9;
    key.source = source;
  }
  if (!plan.passes.empty() && (!followsSigma || BlurPlan::needsPasses(sigma))) {
    key.blurred = true;
    for (const BlurPass& pass : plan.passes) key.rungs += pass.rungVariance > 0 ? 1 : 0;
    key.finished = plan.passes.back().finish != Finish{};
  }
  return key;
}

void FrostKey::addTo(gl::ProgramKey& program) const {
  program.define("SOURCE_TAPS", sourceTaps).define("BLURRED", blurred).define("RUNGS", std::min(rungs, 2));
  source.addTo(program);
}

void BlurredGrab::release() {
  targets_ = {};
  rungs_.clear();
}

void BlurredGrab::run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes) {
  run(device, job, boxes, planFor(job));
}

void BlurredGrab::run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, BlurPlan plan) {
  release();
  job_ = job;

  const Regions wide = Regions::covering(boxes, plan.reach());
  gl::Lease scratch;
  GLuint input = 0;
  Layout layout;
  for (const BlurPass& pass : plan.passes) {
    const gl::TargetDesc desc{.size = pass.store.size, .format = kBlurFormat};
    const bool isRung = pass.rungVariance > 0;
    gl::Lease next;
    gl::Lease& lease = isRung ? targets_[rungs_.size() / 2 % 2] : next;
    if (!lease) lease = device.pool.acquire(desc);

    const bool tight = &pass == &plan.passes.back() && !isRung;
    const Regions regions = tight ? Regions::covering(boxes, plan.samplingReach()) : wide;
    if (input == 0) {
      blit(device, pass, job.settings.tapForm, regions, job.source, lease->surface(), job.rows);
    } else {
      blit(device, pass, job.settings.tapForm, regions, job.source.window, input, layout, lease->surface());
    }
    ++device.counters.blurPasses;

    input = lease->texture.name();
    layout = {pass.store, job.rows};
    toUv_ = layout.toUv();
    if (isRung) {
      rungs_.push_back(toUv_.then({glm::vec2(desc.size)}).packed());
      rungs_.emplace_back(pass.rungVariance);
    }
    scratch = std::move(next);
  }
  if (rungs_.empty()) targets_[0] = std::move(scratch);
  plan_ = std::move(plan);
}

void BlurredGrab::bind(gl::Draw& draw, const FrostKey& key) const {
  draw.set("uLuma", {luminanceWeights(job_.source.colorSpace), 0.0F});
  (key.sourceTaps > 0 ? job_.source : Source{.window = job_.source.window}).bind(draw);
  if (!key.blurred) return;

  const gl::Target& even = *targets_[0];
  const gl::Target& odd = targets_[1] ? *targets_[1] : even;
  draw.sample("uEven", even.texture.name());
  if (key.rungs == 0) {
    draw.set("uBlurMap", toUv_.packed());
    return;
  }
  draw.sample("uOdd", odd.texture.name())
      .setArray("uRungs", rungs_)
      .set("uLastRung", glm::vec4(static_cast<float>(key.rungs - 1)))
      .set("uAtlasTexels", 1.0F / glm::vec4(even.desc.size, odd.desc.size));
}

bool BlurCache::update(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, bool still) {
  const bool same = holds_ != Holds::nothing && job == blurred_.job();
  if (same && (holds_ == Holds::whole || std::ranges::equal(boxes, boxes_))) return true;

  // If only the cards have moved, they are likely to move again over the same backdrop.
  const bool whole = still || same;
  const Box window = boxOfSize(job.source.window);
  blurred_.run(device, job, whole ? std::span(&window, 1) : boxes);
  holds_ = whole ? Holds::whole : Holds::boxes;
  boxes_.assign(boxes.begin(), boxes.end());
  return false;
}

void BlurCache::clear() {
  blurred_.release();
  holds_ = Holds::nothing;
}

}  // namespace frostpane
