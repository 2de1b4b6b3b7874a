#include "frostpane/stage.hpp"

#include <algorithm>

namespace frostpane {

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

Stats Stage::stats() const {
  return {device_.counters, device_.pool.bytes(), backdrops_.bytes() + painter_.bytes()};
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
  scheduleCards(frame);
  const auto mixed = [](const Schedule::View& view) { return view.sigma.least != view.sigma.most; };
  if (frame.window.x > BlurPlan::widestMixedWindow(maxSize_) && std::ranges::any_of(schedule_.views, mixed)) {
    return Status::badSize;
  }
  device_.begin(run);
  painter_.upload(schedule_);
  const Source backdrop = backdrops_.draw(device_, frame, views_);
  views_.paint(device_, frame, backdrop, schedule_, painter_);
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
  if (kWithExtras && frame.backdrop.kind == Backdrop::Kind::scene && frame.backdrop.pane) {
    const Card pane = paneCard(frame);
    placeCards({&pane, 1}, area, placed_);
  }
  placeCards(frame.cards, area, placed_);
  schedule_.build(placed_, frame.grab, area);
}

}  // namespace frostpane
