#include "frostpane/views.hpp"

#include <algorithm>
#include <utility>

namespace frostpane {

/// One frame's way through its schedule.
struct Views::Walk {
  gl::Device& device;
  const Frame& frame;
  const Source& backdrop;
  const Schedule& schedule;
  Box window = boxOfSize(frame.window);
  glm::ivec2 grabSize{0};
  bool cacheInUse = false;

  // With no glass drawn yet, the backdrop's own texture serves as the grab.
  [[nodiscard]] bool needsCopy(const Schedule::View& view) const {
    return view.layer > 0 || frame.backdrop.kind == Backdrop::Kind::output;
  }

  // The other ways of finding a pixel look elsewhere when rows are flipped.
  [[nodiscard]] std::span<const Box> boxesOf(const Schedule::View& view) const {
    const bool local = frame.addressing.position == ScreenPosition::computeGrabScreenPos;
    return local ? schedule.boxesOf(view) : std::span(&window, 1);
  }

  [[nodiscard]] Box regionToCopy(const Schedule::View& view) const {
    const float reach = planBlur(frame.window, frame.blur, view.sigma).reach();
    return intersection(Regions::covering(boxesOf(view), reach).hull(), frame.output.box()).roundedOut();
  }

  // One size serves all of a frame's copies, and grows in steps so that a dragged card seldom needs a new
  // one.
  void chooseGrabSize() {
    constexpr int kStep = 128;
    for (const Schedule::View& view : schedule.views) {
      if (needsCopy(view)) grabSize = glm::max(grabSize, glm::ivec2(regionToCopy(view).size()));
    }
    grabSize = glm::min((grabSize / kStep + 1) * kStep, frame.output.surface.size);
  }
};

void Views::attach(const CommandBuffer& buffer) {
  detach(buffer.name);
  if (buffer.name != 0) published_.push_back({buffer, {}});
}

void Views::detach(GrabName name) {
  std::erase_if(published_, [name](const Published& published) { return published.buffer.name == name; });
}

bool Views::attachedAt(FrameStage stage) const {
  return anyAttached() && std::ranges::any_of(published_, [stage](const Published& each) {
           return each.buffer.stage == stage;
         });
}

void Views::publish(gl::Device& device, const Frame& frame, FrameStage stage, const Source& source) {
  if (!anyAttached()) return;
  const Box window = boxOfSize(frame.window);
  for (auto& [buffer, blurred] : published_) {
    if (buffer.stage != stage) continue;
    const float sigma = std::fmax(buffer.sigma, 2.0F);
    blurred.run(device, {source, buffer.blur, {sigma, sigma}, frame.addressing.grabRows, {}, true},
                {&window, 1});
    ++device.counters.grabs;
  }
}

void Views::paint(gl::Device& device, const Frame& frame, const Source& backdrop, const Schedule& schedule,
                  Painter& painter) {
  Walk walk{device, frame, backdrop, schedule};
  walk.chooseGrabSize();
  const std::vector<Schedule::Batch>& batches = schedule.batches;
  std::vector<Taken> taken(schedule.views.size());
  std::size_t prepared = 0;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    // All of a layer's views are taken before any of its cards is drawn.
    for (; prepared < batches.size() && batches[prepared].layer == batches[i].layer; ++prepared) {
      const std::size_t view = batches[prepared].view;
      if (taken[view].blurred == nullptr) take(walk, schedule.views[view], taken[view]);
    }
    Taken& own = taken[batches[i].view];
    painter.paint(device, batches[i], *own.blurred, frame.output, frame.addressing);
    if (schedule.views[batches[i].view].lastBatch != i) continue;
    own.grab.target = {};
    own.own.release();
  }
  if (!walk.cacheInUse) cache_.clear();
}

void Views::take(Walk& walk, const Schedule::View& view, Taken& taken) {
  for (const Published& published : published_) {
    if (kWithExtras && published.buffer.name == view.name) taken.blurred = &published.blurred;
  }
  if (taken.blurred != nullptr) return;

  const Frame& frame = walk.frame;
  BlurJob job{walk.backdrop, frame.blur, view.sigma, frame.addressing.grabRows};
  // The kept blur of a still backdrop must outlast a change of tint.
  if (walk.needsCopy(view) || !frame.backdrop.still) job.finish = view.finish;
  if (walk.needsCopy(view)) {
    taken.grab = grabOutput(walk.device, frame.output, walk.regionToCopy(view), walk.grabSize);
    job.source.grab = taken.grab.picture;
    if (frame.backdrop.kind != Backdrop::Kind::output) job.source.presence = view.presence;
  } else if (!std::exchange(walk.cacheInUse, true)) {
    if (!cache_.update(walk.device, job, walk.boxesOf(view), frame.backdrop.still))
      ++walk.device.counters.grabs;
    taken.blurred = &cache_.blurred();
    return;
  }
  taken.own.run(walk.device, job, walk.boxesOf(view));
  taken.blurred = &taken.own;

  ++walk.device.counters.grabs;
}

}  // namespace frostpane
