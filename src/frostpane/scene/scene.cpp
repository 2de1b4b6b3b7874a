#include "frostpane/scene/scene.hpp"

#include <optional>

namespace frostpane {

struct Scene::State {
  gl::Device& device;
  std::optional<gl::Target> target;
};

Scene::Scene(gl::Device& device) : state_(new State{device, {}}) {}
Scene::~Scene() = default;

void Scene::drawOpaques(const SceneView& view) {
  if (!state_->target || state_->target->desc.size != view.size)
    state_->target.emplace(gl::TargetDesc{view.size});
  state_->device.clear(state_->target->surface(), {0.2F, 0.3F, 0.6F, 1.0F});
}
void Scene::drawSky() {}
void Scene::drawTransparents() {}
const gl::Target& Scene::resolve() { return *state_->target; }
std::size_t Scene::bytes() const { return state_->target ? state_->target->desc.bytes() : 0; }

ScenePane scenePane(const SceneView& view) { return {view.picture.size() / 3.0F}; }

}  // namespace frostpane
