#include "frostpane/backdrops.hpp"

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

Source Backdrops::draw(gl::Device& device, const Frame& frame, Views& views) {
  const Backdrop& backdrop = frame.backdrop;
  const Output& output = frame.output;
  if (backdrop.kind == Backdrop::Kind::scene) {
    renderScene(device, frame, views);
    if (output.rows == Rows::bottomFirst && output.surface.size == frame.window) {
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

  Source source{.window = frame.window};
  Grab grab;
  if (backdrop.kind == Backdrop::Kind::picture) {
    source.background = backdrop.background;
    source.backdrop = backdrop.picture;
    if (backdrop.drawPicture) {
      present(device, source, output);
    } else {
      device.clear(output.surface, glm::vec4(0.0F));
    }
  } else if (views.anyAttached()) {
    grab = grabOutput(device, output, output.box(), frame.window);
  }
  source.grab = grab.picture;
  for (const FrameStage stage : kStages) views.publish(device, frame, stage, source);
  source.grab = {};
  return source;
}

void Backdrops::renderScene(gl::Device& device, const Frame& frame, Views& views) {
  const SceneView view = sceneViewOf(frame);
  if (view == rendered_ && !views.anyAttached()) return;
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
    if (stage != kStages.back() && !views.attachedAt(stage)) continue;
    const gl::Target& picture = scene_->picture();
    sceneSurface_ = picture.surface();
    sceneSource_ = {.window = frame.window,
                    .backdrop = {.texture = picture.texture.name(),
                                 .size = frame.window,
                                 .rows = Rows::bottomFirst,
                                 .box = boxOfSize(frame.window),
                                 .opaque = true,
                                 .version = sceneSource_.backdrop.version + 1}};
    views.publish(device, frame, stage, sceneSource_);
  }
  rendered_ = device.rehearsing() ? SceneView{} : view;
}

}  // namespace frostpane
