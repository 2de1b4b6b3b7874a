#include "frostpane/scene/scene_backdrop.hpp"

#include "frostpane/scene/exposed.hpp"

namespace frostpane {
namespace {

SceneView sceneViewOf(const Frame& frame) {
  const Backdrop& backdrop = frame.backdrop;
  const bool placed = backdrop.sceneBox.shorterSide() >= 1 && backdrop.sceneBox.area() < 1e14F;
  return {.size = frame.window,
          .picture = placed ? backdrop.sceneBox : boxOfSize(frame.window),
          .time = clampOr(backdrop.time, -1e7F, 1e7F, 0.0F)};
}

}  // namespace

void SceneBackdrop::listPrograms(std::vector<gl::ProgramKey>& programs) {
  Scene::listPrograms(programs);
  programs.push_back(pasteProgram());
}

Source SceneBackdrop::draw(gl::Device& device, const Frame& frame, const Schedule& schedule,
                           GlassRenderer& glass) {
  const SceneView view = sceneViewOf(frame);
  source_.colorSpace = frame.colorSpace;
  for (const FrameStage stage : kFrameStages) {
    const bool needed =
        stage == kFrameStages.back() ? view != view_ || glass.anyAttached() : glass.attachedAt(stage);
    if (!needed) continue;
    source_.window = frame.window;
    source_.backdrop = {.texture = scene_.draw(device, view, stage).texture.name(),
                        .size = frame.window,
                        .rows = Rows::bottomFirst,
                        .box = boxOfSize(frame.window),
                        .opaque = true,
                        .version = source_.backdrop.version + 1};
    glass.runCommandBuffers(device, frame, stage, source_);
  }
  view_ = view;
  // A checkerboard has holes.
  const Box all = frame.output.box();
  paste(device, source_.backdrop, frame.output, gl::Blend::none,
        frame.addressing.checkerboard ? std::vector{all} : exposedParts(all, schedule, kMostPastedParts));
  return source_;
}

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

}  // namespace frostpane
