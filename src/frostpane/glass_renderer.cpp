#include "frostpane/glass_renderer.hpp"

#include <algorithm>
#include <utility>

namespace frostpane {
namespace {

// With no glass drawn yet, the backdrop's own texture serves as the grab.
bool needsCopy(const Frame& frame, const Schedule::GrabPass& pass) {
  return pass.layer > 0 || frame.backdrop.kind == Backdrop::Kind::output;
}

BlurJob jobFor(const Frame& frame, const Source& source, const Schedule::GrabPass& pass) {
  // The blur of a still backdrop is kept, so it must not depend on the cards' tint.
  const bool kept = frame.backdrop.still && !needsCopy(frame, pass);
  return {source, frame.blur, pass.sigma, frame.addressing.grabRows, kept ? Finish{} : pass.finish};
}

BlurJob jobFor(const Frame& frame, const Source& source, const CommandBuffer& buffer) {
  const float sigma = std::fmax(buffer.sigma, 2.0F);
  return {source, buffer.blur, {sigma, sigma}, frame.addressing.grabRows, {}, true};
}

void listBlurPrograms(const BlurJob& job, SourceKey source, std::vector<gl::ProgramKey>& programs) {
  std::optional<SourceKey> input = source;
  for (const BlurPass& pass : planFor(job).passes) {
    programs.push_back(blitProgram(pass, job.settings.tapForm, std::exchange(input, std::nullopt)));
  }
}

}  // namespace

/// What the grabs of one frame share.
struct GlassRenderer::FrameState {
  gl::Device& device;
  const Frame& frame;
  const Source& backdrop;
  const Schedule& schedule;
  Box window = boxOfSize(frame.window);
  glm::ivec2 copySize{0};
  bool cacheInUse = false;

  // Only ComputeGrabScreenPos is sure to read under the card. With flipped rows the others read elsewhere.
  [[nodiscard]] std::span<const Box> boxesOf(const Schedule::GrabPass& pass) const {
    const bool local = frame.addressing.position == ScreenPosition::computeGrabScreenPos;
    return local ? schedule.boxesOf(pass) : std::span(&window, 1);
  }

  [[nodiscard]] Box regionToCopy(const Schedule::GrabPass& pass) const {
    const float reach = planBlur(frame.window, frame.blur, pass.sigma).reach();
    return intersection(Regions::covering(boxesOf(pass), reach).hull(), frame.output.box()).roundedOut();
  }

  // One size serves all of a frame's copies. It grows in steps, so that a drag seldom needs a new target.
  void chooseCopySize() {
    constexpr int kStep = 128;
    for (const Schedule::GrabPass& pass : schedule.grabPasses) {
      if (needsCopy(frame, pass)) copySize = glm::max(copySize, glm::ivec2(regionToCopy(pass).size()));
    }
    copySize = glm::min((copySize / kStep + 1) * kStep, frame.output.surface.size);
  }
};

void GlassRenderer::attach(const CommandBuffer& buffer) {
  detach(buffer.name);
  if (buffer.name != 0) attached_.push_back({buffer, {}});
}

void GlassRenderer::detach(GrabName name) {
  std::erase_if(attached_, [name](const Attached& each) { return each.buffer.name == name; });
}

bool GlassRenderer::attachedAt(FrameStage stage) const {
  return std::ranges::any_of(attached_, [stage](const Attached& each) { return each.buffer.stage == stage; });
}

const GlassRenderer::Attached* GlassRenderer::findAttached(GrabName name) const {
  const auto found =
      std::ranges::find(attached_, name, [](const Attached& each) { return each.buffer.name; });
  return found != attached_.end() ? &*found : nullptr;
}

void GlassRenderer::runCommandBuffers(gl::Device& device, const Frame& frame, FrameStage stage,
                                      const Source& source) {
  const Box window = boxOfSize(frame.window);
  for (auto& [buffer, blurred] : attached_) {
    if (buffer.stage != stage) continue;
    blurred.run(device, jobFor(frame, source, buffer), {&window, 1});
    ++device.counters.grabs;
  }
}

void GlassRenderer::listPrograms(const Frame& frame, SourceKey backdrop, const Schedule& schedule,
                                 std::vector<gl::ProgramKey>& programs) const {
  const Source untextured{.window = frame.window};
  for (const Attached& each : attached_)
    listBlurPrograms(jobFor(frame, untextured, each.buffer), backdrop, programs);
  for (const Schedule::Batch& batch : schedule.batches) {
    const Schedule::GrabPass& pass = schedule.grabPasses[batch.grabPass];
    const Attached* attached = findAttached(pass.name);
    const BlurJob job =
        attached != nullptr ? jobFor(frame, untextured, attached->buffer) : jobFor(frame, untextured, pass);
    SourceKey source = backdrop;
    source.grab = needsCopy(frame, pass);
    if (attached == nullptr) listBlurPrograms(job, source, programs);
    CardRenderer::listPrograms(batch, FrostKey::of(job, planFor(job), source, batch.sigma), frame.addressing,
                               programs);
  }
}

void GlassRenderer::draw(gl::Device& device, const Frame& frame, const Source& backdrop,
                         const Schedule& schedule) {
  FrameState state{device, frame, backdrop, schedule};
  state.chooseCopySize();
  const std::vector<Schedule::Batch>& batches = schedule.batches;
  std::vector<LiveGrab> grabs(schedule.grabPasses.size());
  std::size_t grabbed = 0;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    // All of a layer's grabs are made before any of its cards is drawn.
    for (; grabbed < batches.size() && batches[grabbed].layer == batches[i].layer; ++grabbed) {
      const std::size_t pass = batches[grabbed].grabPass;
      if (grabs[pass].blurred == nullptr) grabAndBlur(state, schedule.grabPasses[pass], grabs[pass]);
    }
    LiveGrab& grab = grabs[batches[i].grabPass];
    cards_.draw(device, batches[i], *grab.blurred, frame.output, frame.addressing);
    if (schedule.grabPasses[batches[i].grabPass].lastBatch != i) continue;
    grab.copy.target = {};
    grab.own.release();
  }
  if (!state.cacheInUse) cache_.clear();
}

void GlassRenderer::grabAndBlur(FrameState& state, const Schedule::GrabPass& pass, LiveGrab& grab) {
  if (const Attached* attached = findAttached(pass.name)) {
    grab.blurred = &attached->blurred;
    return;
  }
  const Frame& frame = state.frame;
  gl::Device& device = state.device;
  BlurJob job = jobFor(frame, state.backdrop, pass);
  if (needsCopy(frame, pass)) {
    grab.copy = grabOutput(device, frame.output, state.regionToCopy(pass), state.copySize);
    job.source.grab = grab.copy.picture;
    if (frame.backdrop.kind != Backdrop::Kind::output) job.source.presence = pass.presence;
  } else if (!std::exchange(state.cacheInUse, true)) {
    if (!cache_.update(device, job, state.boxesOf(pass), frame.backdrop.still)) ++device.counters.grabs;
    grab.blurred = &cache_.blurred();
    return;
  }
  grab.own.run(device, job, state.boxesOf(pass));
  grab.blurred = &grab.own;
  ++device.counters.grabs;
}

}  // namespace frostpane
