#include "frostpane/stage.hpp"

#include <algorithm>

namespace frostpane {

Stage::Stage() { glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxSize_); }

Status Stage::draw(const Frame& frame) {
  if (const Status refusal = schedule(frame); refusal != Status::done) return refusal;
  device_.begin();
  glass_.upload(schedule_);
  const Source backdrop = backdrop_.draw(device_, frame, schedule_, glass_);
  glass_.draw(device_, frame, backdrop, schedule_);
  ++device_.counters.frames;
  device_.pool.endFrame();
  return device_.end() == gl::Device::Outcome::done ? Status::done : Status::shaderFailed;
}

Status Stage::prepare(const Frame& frame) {
  if (const Status refusal = schedule(frame); refusal != Status::done) return refusal;
  std::vector<gl::ProgramKey> programs;
  const SourceKey backdrop = BackdropRenderer::listPrograms(frame, programs);
  glass_.listPrograms(frame, backdrop, schedule_, programs);
  return device_.compile(programs) ? Status::done : Status::compiling;
}

Status Stage::snapshot(Frame frame, Readback& into) {
  if (const Status refusal = check(frame); refusal != Status::done) return refusal;
  if (frame.backdrop.kind == Backdrop::Kind::output) return Status::badSize;
  const gl::Target target({.size = frame.output.surface.size});
  frame.output = {.surface = target.surface(), .origin = frame.output.origin, .rows = Rows::topFirst};
  frame.backdrop.drawPicture = true;
  frame.addressing.position = ScreenPosition::computeGrabScreenPos;
  const Status status = draw(frame);
  into.start(target.surface(), {.size = target.desc.size});
  return status;
}

Stats Stage::stats() const {
  return {device_.counters, device_.pool.bytes(), backdrop_.bytes() + glass_.cards().bytes()};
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
  if (!withinLimits(frame.backdrop.layers)) return Status::tooManyLayers;
  return frame.cards.size() > Frame::kMostCards ? Status::tooManyCards : Status::done;
}

Status Stage::schedule(const Frame& frame) {
  if (const Status refusal = check(frame); refusal != Status::done) return refusal;
  const Box area = frame.output.box();
  placed_.clear();
  if (frame.backdrop.kind == Backdrop::Kind::scene && frame.backdrop.pane) {
    const Card pane = paneCard(frame);
    placeCards({&pane, 1}, area, placed_, frame.colorSpace);
  }
  placeCards(frame.cards, area, placed_, frame.colorSpace);
  schedule_.build(placed_, frame.grab, area);

  const auto mixed = [](const Schedule::GrabPass& pass) { return pass.sigma.least != pass.sigma.most; };
  const bool tooWide = frame.window.x > BlurPlan::widestMixedWindow(maxSize_);
  return tooWide && std::ranges::any_of(schedule_.grabPasses, mixed) ? Status::badSize : Status::done;
}

}  // namespace frostpane
