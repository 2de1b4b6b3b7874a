#include "frostpane/glass/stain_textures.hpp"

#include "shaders.hpp"

namespace frostpane {
namespace {

constexpr gl::TargetDesc kTile{.size = {640, 640}, .wrap = GL_REPEAT};

}  // namespace

std::size_t StainTextures::bytes() const {
  return (bump_.target ? kTile.bytes() : 0) + (stain_.target ? kTile.bytes() : 0);
}

GLuint StainTextures::draw(gl::Device& device, Slot& slot, bool normals) {
  if (!slot.target) slot.target.emplace(kTile);
  if (!slot.drawn) {
    gl::Draw draw{.label = normals ? "bump texture" : "stain texture",
                  .vertexShader = shaders::cover_vert,
                  .fragmentShader = shaders::stain_textures_frag,
                  .target = slot.target->surface()};
    device.submit(draw.set("uNormals", glm::vec4(normals ? 1.0F : 0.0F)));
    slot.drawn = !device.rehearsing();
  }
  return slot.target->texture.name();
}

}  // namespace frostpane
