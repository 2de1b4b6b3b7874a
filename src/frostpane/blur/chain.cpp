#include "frostpane/blur/chain.hpp"

#include <algorithm>

namespace frostpane {

void Blurred::release() {
  targets_ = {};
  rungs_.clear();
}

void Blurred::run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes) {
  run(device, job, boxes, planBlur(job.source.window, job.settings, job.sigma));
}

void Blurred::run(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, const BlurPlan& plan) {
  release();
  job_ = job;

  const Regions wide = Regions::covering(boxes, plan.reach());
  gl::Lease scratch;
  GLuint input = 0;
  Layout layout;
  finished_ = false;
  for (const BlurPass& planned : plan.passes) {
    BlurPass pass = planned;
    if (pass.spline) pass.finish = job.finish;
    finished_ = pass.finish != Finish{};
    const gl::TargetDesc desc{.size = pass.store.size, .format = kBlurFormat};
    const bool isRung = pass.rungVariance > 0;
    gl::Lease next;
    gl::Lease& lease = isRung ? targets_[rungs_.size() / 2 % 2] : next;
    if (!lease) lease = device.pool.acquire(desc);

    const bool tight = &planned == &plan.passes.back() && !isRung;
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
}

void Blurred::bind(gl::Draw& draw, SigmaRange sigma) const {
  const bool passes = servesByPasses(sigma);
  const bool direct = followsSigma() && BlurPlan::needsSource(sigma);
  const int rungs = passes ? static_cast<int>(rungs_.size() / 2) : 0;
  // A card with no blur at all needs one tap of the source, and not nine.
  const int sourceTaps = sigma.most == 0 ? 1 : 9;
  draw.define("SOURCE_TAPS", direct ? sourceTaps : 0)
      .define("BLURRED", passes ? 1 : 0)
      .define("RUNGS", std::min(rungs, 2));
  (direct ? job_.source : Source{.window = job_.source.window}).bind(draw);
  if (!passes) return;

  const gl::Target& even = *targets_[0];
  const gl::Target& odd = targets_[1] ? *targets_[1] : even;
  draw.sample("uEven", even.texture.name());
  if (rungs == 0) {
    draw.set("uBlurMap", toUv_.packed());
    return;
  }
  draw.sample("uOdd", odd.texture.name())
      .setArray("uRungs", rungs_)
      .set("uLastRung", glm::vec4(static_cast<float>(rungs - 1)))
      .set("uAtlasTexels", 1.0F / glm::vec4(even.desc.size, odd.desc.size));
}

bool BlurCache::update(gl::Device& device, const BlurJob& job, std::span<const Box> boxes, bool still) {
  const bool same = holds_ != Holds::nothing && job == blurred_.job();
  if (same && (holds_ == Holds::whole || std::ranges::equal(boxes, boxes_))) return true;

  // A backdrop that outlasts a move of the cards is as good as still.
  const bool whole = still || same;
  const Box window = boxOfSize(job.source.window);
  blurred_.run(device, job, whole ? std::span(&window, 1) : boxes);
  holds_ = whole ? Holds::whole : Holds::boxes;
  if (device.rehearsing()) holds_ = Holds::nothing;
  boxes_.assign(boxes.begin(), boxes.end());
  return false;
}

void BlurCache::clear() {
  blurred_.release();
  holds_ = Holds::nothing;
}

}  // namespace frostpane
