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
  const SourceKey source =
      scene ? SourceKey{.backdrop = true} : SourceKey::expecting(backdrop.picture, frame.window);
  if (scene) Scene::listPrograms(programs);
  if (scene ? !sceneCanBeCopied(frame) : backdrop.drawPicture) programs.push_back(presentProgram(source));
  return source;
}

Source BackdropRenderer::draw(gl::Device& device, const Frame& frame, GlassRenderer& glass) {
  const Backdrop& backdrop = frame.backdrop;
  const Output& output = frame.output;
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
    source.background = fromSrgb(backdrop.background, frame.colorSpace);
    source.backdrop = backdrop.picture;
    if (backdrop.drawPicture) {
      present(device, source, output);
    } else {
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
