// A ringed planet over dunes at dusk.
//
// A pass over the whole window costs about the same whatever it does, so there is no clear and no depth
// buffer. Meshes are painted from far to near, and the large ones end where the next begins.

#include "frostpane/scene/scene.hpp"

#include "frostpane/scene/camera.hpp"
#include "frostpane/scene/orbs.hpp"
#include "shaders.hpp"

namespace frostpane {
namespace {

using scene::Orbs;

// Meshes that share shaders.
enum class Form : unsigned char { first, other, bubble };

struct Mesh {
  const char* label;
  // The first that shows it.
  FrameStage stage;
  const char* vertexShader;
  const char* fragmentShader;
  int columns;
  // With no rows, each column is a triangle of its own.
  int rows;
  int copies = 1;
  Form form = Form::first;
  // Each copy takes the next.
  std::size_t firstOrb = 0;
};

constexpr FrameStage kOpaque = FrameStage::afterOpaques;
constexpr FrameStage kSky = FrameStage::afterSky;
constexpr FrameStage kTransparent = FrameStage::afterTransparents;

using namespace shaders;
constexpr std::array<Mesh, 9> kMeshes{{
    {"scene: sky", kSky, scene_sky_vert, scene_sky_frag, 40, 30},
    {"scene: sky", kSky, scene_sparks_vert, scene_sparks_frag, 600, 0},
    {"scene: planet", kTransparent, scene_rings_vert, scene_rings_frag, 40, 1},
    {"scene: planet", kOpaque, scene_orb_vert, scene_orb_frag, 96, 15},
    {"scene: planet", kTransparent, scene_rings_vert, scene_rings_frag, 40, 1, 1, Form::other},
    {"scene: dunes", kOpaque, scene_dunes_vert, scene_dunes_frag, 128, 4, 8},
    {"scene: orbs", kOpaque, scene_orb_vert, scene_orb_frag, 40, 6, Orbs::kPearls, Form::first,
     Orbs::kFirstPearl},
    {"scene: orbs", kTransparent, scene_orb_vert, scene_orb_frag, 40, 4, Orbs::kBubbles, Form::bubble,
     Orbs::kFirstBubble},
    {"scene: orbs", kTransparent, scene_sparks_vert, scene_sparks_frag, 70, 0, 1, Form::other},
}};

}  // namespace

void Scene::listPrograms(std::vector<gl::ProgramKey>& programs) {
  for (const Mesh& mesh : kMeshes) programs.push_back({mesh.vertexShader, mesh.fragmentShader});
}

const gl::Target& Scene::draw(gl::Device& device, const SceneView& view, FrameStage stage) {
  if (!target_ || target_->desc.size != view.size) target_.emplace(gl::TargetDesc{.size = view.size});
  if (stage < kSky) device.clear(target_->surface(), {0.0F, 0.0F, 0.0F, 1.0F});
  const scene::Camera camera(view);
  const glm::mat4 worldToClip = camera.worldToClip(view.size);
  const Orbs orbs(camera);
  for (const Mesh& mesh : kMeshes) {
    if (mesh.stage > stage) continue;
    const bool strips = mesh.rows > 0;
    const int rows = strips ? mesh.rows : 1;
    gl::Draw draw{.label = mesh.label,
                  .program = {mesh.vertexShader, mesh.fragmentShader},
                  .target = target_->surface(),
                  .primitive = static_cast<GLenum>(strips ? GL_TRIANGLE_STRIP : GL_TRIANGLES),
                  .count = strips ? 2 * (mesh.columns + 1) : 3 * mesh.columns,
                  .instances = rows * mesh.copies,
                  .blend = &mesh == kMeshes.data() ? gl::Blend::none : gl::Blend::over};
    draw.set("uBubble", glm::vec4(mesh.form == Form::bubble ? 1.0F : 0.0F))
        .setMatrix("uCamera", worldToClip)
        .set("uEye", {camera.eye, 1.0F / camera.focalLength})
        .set("uGrid", {mesh.columns, rows, mesh.form == Form::other ? 1 : 0, camera.clock})
        .setArray("uOrbs", orbs.vectors(mesh.firstOrb, static_cast<std::size_t>(mesh.copies)));
    device.submit(draw);
  }
  return *target_;
}

}  // namespace frostpane
