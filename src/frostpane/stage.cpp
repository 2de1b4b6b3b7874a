#include "frostpane/stage.hpp"

#include <algorithm>

namespace frostpane {
namespace {

// Grabs grow in steps, so that a dragged card seldom needs a new target.
constexpr int kGrabStep = 128;

SceneView sceneViewOf(const Frame& frame) {
  const Backdrop& backdrop = frame.backdrop;
  const bool placed = backdrop.sceneBox.shorterSide() >= 1 && backdrop.sceneBox.area() < 1e14F;
  return {.size = frame.window,
          .picture = placed ? backdrop.sceneBox : boxOfSize(frame.window),
          .time = clampOr(backdrop.time, -1e7F, 1e7F, 0.0F)};
}

Card paneCard(const SceneView& view) {
  const ScenePane pane = scenePane(view);
  const float unit = std::min(pane.size.x, pane.size.y) / 100;
  Card card = Card::at(boxOfSize(pane.size), 7 * unit,
                       {.blur = 2.5F * unit,
                        .tint = {1.0F, 1.0F, 1.0F, 0.12F},
                        .saturation = 1.3F,
                        .bevel = 6 * unit,
                        .refraction = 9 * unit,
                        .highlight = 0.9F});
  card.transform = pane.transform;
  return card;
}

}  // namespace

Stage::Stage() { glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSize_); }

Status Stage::draw(const Frame& frame) { return run(frame, gl::Device::Run::real); }

Status Stage::prepare(const Frame& frame) { return run(frame, gl::Device::Run::rehearsal); }

Status Stage::snapshot(Frame frame, Readback& into) {
  if (const Status refusal = check(frame); refusal != Status::done) return refusal;
  if (frame.backdrop.kind == Backdrop::Kind::output) return Status::badSize;
  const gl::Target target({.size = frame.output.surface.size});
  frame.output.surface = target.surface();
  frame.output.rows = Rows::topFirst;
  frame.backdrop.drawPicture = true;
  frame.addressing.position = ScreenPosition::computeGrabScreenPos;
  const Status status = draw(frame);
  into.start(target.surface(), {.size = target.desc.size});
  return status;
}

void Stage::attach(const CommandBuffer& buffer) {
  detach(buffer.name);
  if (buffer.name != 0) published_.push_back({buffer, {}});
}

void Stage::detach(GrabName name) {
  std::erase_if(published_, [name](const Published& published) { return published.buffer.name == name; });
}

Stats Stage::stats() const {
  return {device_.counters, device_.pool.bytes(), (scene_ ? scene_->bytes() : 0) + painter_.bytes()};
}

Status Stage::check(const Frame& frame) const {
  const Output& output = frame.output;
  for (int axis = 0; axis < 2; ++axis) {
    const int window = frame.window[axis];
    const int size = output.surface.size[axis];
    if (window > maxSize_ || size < 1 || size > window) return Status::badSize;
    if (output.origin[axis] < 0 || output.origin[axis] > window - size) return Status::badSize;
    if (frame.backdrop.kind == Backdrop::Kind::output && size != window) return Status::badSize;
  }
  return frame.cards.size() > Frame::kMostCards ? Status::tooManyCards : Status::done;
}

Status Stage::run(const Frame& frame, gl::Device::Run run) {
  if (const Status refusal = check(frame); refusal != Status::done) return refusal;
  device_.begin(run);
  scheduleCards(frame);
  drawGlass(frame, drawBackdrop(frame));
  ++device_.counters.frames;
  if (!device_.rehearsing()) device_.pool.endFrame();
  switch (device_.end()) {
    case gl::Device::Outcome::compiling:
      return Status::compiling;
    case gl::Device::Outcome::failed:
      return Status::shaderFailed;
    case gl::Device::Outcome::done:
      break;
  }
  return Status::done;
}

void Stage::scheduleCards(const Frame& frame) {
  const Box area = frame.output.box();
  placed_.clear();
  if (frame.backdrop.kind == Backdrop::Kind::scene && frame.backdrop.pane) {
    const Card pane = paneCard(sceneViewOf(frame));
    placeCards({&pane, 1}, area, placed_);
  }
  placeCards(frame.cards, area, placed_);
  schedule_.build(placed_, frame.grab, area);
  painter_.upload(schedule_);
}

Source Stage::drawBackdrop(const Frame& frame) {
  const Backdrop& backdrop = frame.backdrop;
  if (backdrop.kind == Backdrop::Kind::scene) return drawScene(frame);
  scene_.reset();
  drawnView_.reset();

  Source source{.window = frame.window};
  Source whole = source;
  Grab grab;
  if (backdrop.kind == Backdrop::Kind::picture) {
    whole =
        source = {.window = frame.window, .background = backdrop.background, .backdrop = backdrop.picture};
    if (backdrop.drawPicture) {
      present(device_, source, frame.output);
    } else {
      device_.clear(frame.output.surface, glm::vec4(0.0F));
    }
  } else if (!published_.empty()) {
    grab = grabOutput(device_, frame.output, frame.output.box(), frame.window);
    whole.grab = grab.picture;
  }
  for (const FrameStage stage :
       {FrameStage::afterOpaques, FrameStage::afterSky, FrameStage::afterTransparents}) {
    runCommandBuffers(frame, stage, whole);
  }
  return source;
}

Source Stage::drawScene(const Frame& frame) {
  if (!scene_) scene_.emplace(device_);
  const SceneView view = sceneViewOf(frame);
  const auto finish = [&](FrameStage stage) {
    const auto wanted = [stage](const Published& published) { return published.buffer.stage == stage; };
    if (stage != FrameStage::afterTransparents && std::ranges::none_of(published_, wanted)) return;
    const gl::Target& resolved = scene_->resolve();
    sceneSurface_ = resolved.surface();
    sceneSource_ = {.window = frame.window,
                    .backdrop = {.texture = resolved.texture.name(),
                                 .size = frame.window,
                                 .rows = Rows::bottomFirst,
                                 .box = boxOfSize(frame.window),
                                 .opaque = true,
                                 .version = sceneSource_.backdrop.version + 1}};
    runCommandBuffers(frame, stage, sceneSource_);
  };
  if (drawnView_ != view || !published_.empty()) {
    scene_->drawOpaques(view);
    finish(FrameStage::afterOpaques);
    scene_->drawSky();
    finish(FrameStage::afterSky);
    scene_->drawTransparents();
    finish(FrameStage::afterTransparents);
    drawnView_ = device_.rehearsing() ? std::nullopt : std::optional(view);
  }

  const Output& output = frame.output;
  if (output.rows == Rows::bottomFirst && output.surface.size == frame.window) {
    device_.copy("backdrop", sceneSurface_, output.surface, {.size = frame.window});
  } else {
    present(device_, sceneSource_, output);
  }
  return sceneSource_;
}

void Stage::runCommandBuffers(const Frame& frame, FrameStage stage, const Source& source) {
  const Box window = boxOfSize(frame.window);
  for (auto& [buffer, blurred] : published_) {
    if (buffer.stage != stage) continue;
    const float sigma = std::fmax(buffer.sigma, 2.0F);
    const BlurJob job{source, buffer.blur, {sigma, sigma}, frame.addressing.grabRows};
    blurred = {};
    blurred = Blurred(device_, job, planBlur(frame.window, job.settings, job.sigma), {&window, 1});
    ++device_.counters.grabs;
  }
}

void Stage::drawGlass(const Frame& frame, const Source& backdrop) {
  std::vector<Taken> taken(schedule_.views.size());
  cacheInUse_ = false;
  grabSize_ = {0, 0};
  int layer = -1;
  for (std::size_t i = 0; i < schedule_.batches.size(); ++i) {
    const Schedule::Batch& batch = schedule_.batches[i];
    // All of a layer's views are taken before any of its cards is drawn.
    for (std::size_t next = i; batch.layer != layer && next < schedule_.batches.size(); ++next) {
      const Schedule::Batch& later = schedule_.batches[next];
      if (later.layer != batch.layer) break;
      if (taken[later.view].blurred == nullptr)
        take(frame, backdrop, schedule_.views[later.view], taken[later.view]);
    }
    layer = batch.layer;
    painter_.paint(device_, batch, *taken[batch.view].blurred, frame.output, frame.addressing);
    if (schedule_.views[batch.view].lastBatch == i) taken[batch.view] = {};
  }
  if (!cacheInUse_) cache_.clear();
}

void Stage::take(const Frame& frame, const Source& backdrop, const Schedule::View& view, Taken& taken) {
  for (const Published& published : published_) {
    if (published.buffer.name == view.name) taken.blurred = &published.blurred;
  }
  if (taken.blurred != nullptr) return;

  // The other ways look elsewhere when rows are flipped.
  const Box window = boxOfSize(frame.window);
  const bool local = frame.addressing.position == ScreenPosition::computeGrabScreenPos;
  const std::span<const Box> boxes = local ? schedule_.boxesOf(view) : std::span(&window, 1);
  BlurJob job{backdrop, frame.blur, view.sigma, frame.addressing.grabRows};

  // With no glass drawn yet, the backdrop's own texture serves as the grab.
  const bool needsCopy = view.layer > 0 || frame.backdrop.kind == Backdrop::Kind::output;
  if (!needsCopy && !std::exchange(cacheInUse_, true)) {
    if (!cache_.update(device_, job, boxes, frame.backdrop.still)) ++device_.counters.grabs;
    taken.blurred = &cache_.blurred();
    return;
  }

  const BlurPlan plan = planBlur(frame.window, job.settings, job.sigma);
  if (needsCopy) {
    const Box region = intersection(Regions::covering(boxes, plan.reach()).hull(), frame.output.box());
    const glm::ivec2 needed = glm::max(region.roundedOut().size(), 1.0F);
    grabSize_ = glm::max(
        grabSize_, glm::min((needed + kGrabStep - 1) / kGrabStep * kGrabStep, frame.output.surface.size));
    taken.grab = grabOutput(device_, frame.output, region, grabSize_);
    job.source.grab = taken.grab.picture;
    if (frame.backdrop.kind != Backdrop::Kind::output) job.source.presence = view.presence;
  }
  taken.own = Blurred(device_, job, plan, boxes);
  taken.blurred = &taken.own;
  if (!plan.direct) taken.grab = {};
  ++device_.counters.grabs;
}

}  // namespace frostpane
