// A ringed planet over dunes at dusk.
//
// Edges are smoothed without multisampling. Opaque meshes end exactly at their outlines, and the transparent
// stage draws a fringe there: a strip a pixel and a half wide, shaded as the mesh is, that fades outwards.

#include "frostpane/scene/scene.hpp"

#include <optional>

#include "frostpane/scene/camera.hpp"
#include "frostpane/scene/orbs.hpp"
#include "shaders.hpp"

namespace frostpane {
namespace {

// Meshes that share shaders.
enum class Form : unsigned char { first, other, bubble };

struct Mesh {
  const char* vertexShader;
  const char* fragmentShader;
  int columns;
  // With no rows, each column is a triangle of its own.
  int rows;
  int copies = 1;
  Form form = Form::first;
};

constexpr Mesh kDunes{shaders::scene_dunes_vert, shaders::scene_dunes_frag, 128, 3, 8};
constexpr Mesh kPlanet{shaders::scene_orb_vert, shaders::scene_orb_frag, 96, 14};
constexpr Mesh kPearls{shaders::scene_orb_vert, shaders::scene_orb_frag, 40, 5, scene::Orbs::kPearls};
constexpr Mesh kBubbles{
    shaders::scene_orb_vert, shaders::scene_orb_frag, 40, 3, scene::Orbs::kBubbles, Form::bubble};
constexpr Mesh kSky{shaders::scene_sky_vert, shaders::scene_sky_frag, 40, 32};
constexpr Mesh kFarRings{shaders::scene_rings_vert, shaders::scene_rings_frag, 40, 1};
constexpr Mesh kNearRings{shaders::scene_rings_vert, shaders::scene_rings_frag, 40, 1, 1, Form::other};
constexpr Mesh kStars{shaders::scene_sparks_vert, shaders::scene_sparks_frag, 600, 0};
constexpr Mesh kEmbers{shaders::scene_sparks_vert, shaders::scene_sparks_frag, 70, 0, 1, Form::other};

enum class Pass : unsigned char { opaque, blended, fringe };

struct DepthTarget {
  explicit DepthTarget(glm::ivec2 size) : color({.size = size}) {
    glBindRenderbuffer(GL_RENDERBUFFER, depth.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, color.framebuffer.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth.name());
  }

  gl::Target color;
  gl::Renderbuffer depth = gl::Renderbuffer::create();
};

}  // namespace

struct Scene::State {
  void draw(const Mesh& mesh, Pass pass, std::span<const glm::vec4> spheres = {}) const {
    const bool fringe = pass == Pass::fringe;
    const bool strips = mesh.rows > 0;
    const int rows = fringe || !strips ? 1 : mesh.rows;
    gl::Draw draw{.label = label,
                  .program = {mesh.vertexShader, mesh.fragmentShader},
                  .target = target->color.surface(),
                  .primitive = static_cast<GLenum>(strips ? GL_TRIANGLE_STRIP : GL_TRIANGLES),
                  .count = strips ? 2 * (mesh.columns + 1) : 3 * mesh.columns,
                  .instances = rows * mesh.copies,
                  .blend = pass == Pass::opaque ? gl::Blend::none : gl::Blend::over,
                  .depth = pass == Pass::opaque ? gl::Depth::testAndWrite : gl::Depth::test};
    const glm::mat4 worldToClip = camera->worldToClip(draw.target.size);
    draw.set("uBubble", glm::vec4(mesh.form == Form::bubble ? 1.0F : 0.0F))
        .setMatrix("uCamera", worldToClip)
        .set("uEye", {camera->eye, 1.0F / camera->focalLength})
        .set("uGrid", {mesh.columns, rows, fringe || mesh.form == Form::other ? 1 : 0, camera->clock});
    if (!spheres.empty()) draw.setArray("uOrbs", spheres);
    device.submit(draw);
  }

  gl::Device& device;
  const char* label = "";
  std::optional<DepthTarget> target;
  std::optional<scene::Camera> camera;
};

Scene::Scene(gl::Device& device) : state_(new State{device}) {}
Scene::~Scene() = default;

void Scene::listPrograms(std::vector<gl::ProgramKey>& programs) {
  for (const Mesh& mesh :
       {kDunes, kPlanet, kPearls, kBubbles, kSky, kFarRings, kNearRings, kStars, kEmbers}) {
    programs.push_back({mesh.vertexShader, mesh.fragmentShader});
  }
}

void Scene::drawOpaques(const SceneView& view) {
  State& state = *state_;
  if (!state.target || state.target->color.desc.size != view.size) state.target.emplace(view.size);
  const scene::Orbs orbs(state.camera.emplace(view));
  state.device.clear(state.target->color.surface(), {0.0F, 0.0F, 0.0F, 1.0F});
  state.label = "scene: opaques";
  // Nearest first, so that no pixel is shaded twice.
  state.draw(kPearls, Pass::opaque, orbs.pearls());
  state.draw(kDunes, Pass::opaque);
  state.draw(kPlanet, Pass::opaque, orbs.planet());
}

void Scene::drawSky() {
  state_->label = "scene: sky";
  state_->draw(kSky, Pass::opaque);
  state_->draw(kStars, Pass::blended);
}

void Scene::drawTransparents() {
  State& state = *state_;
  state.label = "scene: transparents";
  const scene::Orbs orbs(*state.camera);
  state.draw(kFarRings, Pass::blended, orbs.planet());
  state.draw(kPlanet, Pass::fringe, orbs.planet());
  state.draw(kNearRings, Pass::blended, orbs.planet());
  state.draw(kDunes, Pass::fringe);
  state.draw(kPearls, Pass::fringe, orbs.pearls());
  state.draw(kBubbles, Pass::blended, orbs.bubbles());
  state.draw(kBubbles, Pass::fringe, orbs.bubbles());
  state.draw(kEmbers, Pass::blended);
}

const gl::Target& Scene::picture() const { return state_->target->color; }

std::size_t Scene::bytes() const { return state_->target ? 2 * state_->target->color.desc.bytes() : 0; }

}  // namespace frostpane
