#include "frostpane/backdrop_renderer.hpp"

namespace frostpane {
namespace {

// The narrowest blur through which the frame shows its backdrop.
float leastSigma(const Frame& frame, const Schedule& schedule, const GlassRenderer& glass) {
  if (frame.backdrop.drawPicture || glass.anyAttached() || frame.blur.kernel != Kernel::gaussian) return 0.0F;
  float least = INFINITY;
  for (const Schedule::Batch& batch : schedule.batches) least = std::min(least, batch.sigma.least);
  return least;
}

// All that the frame will read of its backdrop.
Regions regionsSeen(const Frame& frame, const Schedule& schedule, const GlassRenderer& glass) {
  // For the taps of a card with little or no blur.
  constexpr float kMargin = 4.0F;
  const bool local = frame.addressing.position == ScreenPosition::computeGrabScreenPos;
  if (frame.backdrop.drawPicture || glass.anyAttached() || !local) {
    const Box window = boxOfSize(frame.window);
    return Regions::covering({&window, 1}, 0.0F);
  }
  std::vector<Box> boxes;
  for (const Schedule::GrabPass& pass : schedule.grabPasses) {
    const float reach = planBlur(frame.window, frame.blur, pass.sigma).reach();
    for (const Box& box : schedule.boxesOf(pass)) boxes.push_back(box.grown(reach));
  }
  return Regions::covering(boxes, kMargin);
}

}  // namespace

SourceKey BackdropRenderer::listPrograms(const Frame& frame, std::vector<gl::ProgramKey>& programs) {
  const Backdrop& backdrop = frame.backdrop;
  if (backdrop.kind == Backdrop::Kind::output) return {.grab = true};
  const bool scene = backdrop.kind == Backdrop::Kind::scene;
  SourceKey source{.backdrop = true};
  if (scene) {
    SceneBackdrop::listPrograms(programs);
  } else if (const std::optional<Source> direct = Compositor::direct(frame)) {
    source = SourceKey::expecting(direct->backdrop, frame.window);
  } else {
    Compositor::listPrograms(programs);
  }
  if (!scene && backdrop.drawPicture) programs.push_back(presentProgram(source));
  return source;
}

Source BackdropRenderer::draw(gl::Device& device, const Frame& frame, const Schedule& schedule,
                              GlassRenderer& glass) {
  const Backdrop& backdrop = frame.backdrop;
  const Output& output = frame.output;
  const std::optional<Source> direct = Compositor::direct(frame);
  if (direct || backdrop.kind != Backdrop::Kind::picture) compositor_.release();
  if (backdrop.kind == Backdrop::Kind::scene) {
    if (!scene_) scene_.emplace();
    return scene_->draw(device, frame, schedule, glass);
  }
  scene_.reset();

  Source source{.window = frame.window, .colorSpace = frame.colorSpace};
  Grab grab;
  if (backdrop.kind == Backdrop::Kind::picture) {
    // Before any draw: at the first of those a browser clears its canvas too, unless we have.
    if (!backdrop.drawPicture && !output.showsPicture) device.clear(output.surface, glm::vec4(0.0F));
    source = direct ? *direct
                    : compositor_.composite(device, frame, regionsSeen(frame, schedule, glass),
                                            leastSigma(frame, schedule, glass));
    if (backdrop.drawPicture) present(device, source, output);
  } else if (glass.anyAttached()) {
    grab = grabOutput(device, output, output.box(), frame.window);
  }
  source.grab = grab.picture;
  for (const FrameStage stage : kFrameStages) glass.runCommandBuffers(device, frame, stage, source);
  source.grab = {};
  return source;
}

}  // namespace frostpane
