#include "frostpane/backdrop_renderer.hpp"

namespace frostpane {
namespace {

constexpr std::array kStages{FrameStage::afterOpaques, FrameStage::afterSky, FrameStage::afterTransparents};

SceneView sceneViewOf(const Frame& frame) {
  const Backdrop& backdrop = frame.backdrop;
  const bool placed = backdrop.sceneBox.shorterSide() >= 1 && backdrop.sceneBox.area() < 1e14F;
  return {.size = frame.window,
          .picture = placed ? backdrop.sceneBox : boxOfSize(frame.window),
          .time = clampOr(backdrop.time, -1e7F, 1e7F, 0.0F)};
}

bool sceneCanBeCopied(const Frame& frame) {
  const Output& output = frame.output;
  return output.rows == Rows::bottomFirst && output.surface.size == frame.window && !output.multisampled;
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

Card paneCard(const Frame& frame) {
  const ScenePane pane = scenePane(sceneViewOf(frame));
  const float unit = glm::min(pane.size.x, pane.size.y) / 100;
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

SourceKey BackdropRenderer::listPrograms(const Frame& frame, std::vector<gl::ProgramKey>& programs) {
  const Backdrop& backdrop = frame.backdrop;
  if (backdrop.kind == Backdrop::Kind::output) return {.grab = true};
  const bool scene = backdrop.kind == Backdrop::Kind::scene;
  SourceKey source{.backdrop = true};
  if (scene) {
    Scene::listPrograms(programs);
  } else if (const std::optional<Source> direct = Compositor::direct(frame)) {
    source = SourceKey::expecting(direct->backdrop, frame.window);
  } else {
    Compositor::listPrograms(programs);
  }
  if (scene ? !sceneCanBeCopied(frame) : backdrop.drawPicture) programs.push_back(presentProgram(source));
  return source;
}

Source BackdropRenderer::draw(gl::Device& device, const Frame& frame, const Schedule& schedule,
                              GlassRenderer& glass) {
  const Backdrop& backdrop = frame.backdrop;
  const Output& output = frame.output;
  const std::optional<Source> direct = Compositor::direct(frame);
  if (direct || backdrop.kind != Backdrop::Kind::picture) compositor_.release();
  if (backdrop.kind == Backdrop::Kind::scene) {
    sceneSource_.colorSpace = frame.colorSpace;
    renderScene(device, frame, glass);
    if (sceneCanBeCopied(frame)) {
      // A browser clears its canvas at the frame's first draw unless we do, and does not count a copy as one.
      device.clear(output.surface, glm::vec4(0.0F));
      device.copy("backdrop", sceneSurface_, output.surface, {.size = frame.window});
    } else {
      present(device, sceneSource_, output);
    }
    return sceneSource_;
  }
  scene_.reset();
  rendered_ = {};

  Source source{.window = frame.window, .colorSpace = frame.colorSpace};
  Grab grab;
  if (backdrop.kind == Backdrop::Kind::picture) {
    source = direct ? *direct : compositor_.composite(device, frame, regionsSeen(frame, schedule, glass));
    if (backdrop.drawPicture) {
      present(device, source, output);
    } else if (!output.showsPicture) {
      device.clear(output.surface, glm::vec4(0.0F));
    }
  } else if (glass.anyAttached()) {
    grab = grabOutput(device, output, output.box(), frame.window);
  }
  source.grab = grab.picture;
  for (const FrameStage stage : kStages) glass.runCommandBuffers(device, frame, stage, source);
  source.grab = {};
  return source;
}

void BackdropRenderer::renderScene(gl::Device& device, const Frame& frame, GlassRenderer& glass) {
  const SceneView view = sceneViewOf(frame);
  if (view == rendered_ && !glass.anyAttached()) return;
  if (!scene_) scene_.emplace(device);
  for (const FrameStage stage : kStages) {
    switch (stage) {
      case FrameStage::afterOpaques:
        scene_->drawOpaques(view);
        break;
      case FrameStage::afterSky:
        scene_->drawSky();
        break;
      case FrameStage::afterTransparents:
        scene_->drawTransparents();
        break;
    }
    if (stage != kStages.back() && !glass.attachedAt(stage)) continue;
    const gl::Target& picture = scene_->picture();
    sceneSurface_ = picture.surface();
    sceneSource_ = {.window = frame.window,
                    .backdrop = {.texture = picture.texture.name(),
                                 .size = frame.window,
                                 .rows = Rows::bottomFirst,
                                 .box = boxOfSize(frame.window),
                                 .opaque = true,
                                 .version = sceneSource_.backdrop.version + 1},
                    .colorSpace = frame.colorSpace};
    glass.runCommandBuffers(device, frame, stage, sceneSource_);
  }
  rendered_ = view;
}

}  // namespace frostpane
