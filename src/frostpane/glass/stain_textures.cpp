#include "frostpane/glass/stain_textures.hpp"

#include "shaders.hpp"

namespace frostpane {
namespace {

constexpr gl::TargetDesc kTile{.size = {640, 640}, .wrap = GL_REPEAT};

}  // namespace

std::size_t StainTextures::bytes() const {
  return (bump_ ? kTile.bytes() : 0) + (stain_ ? kTile.bytes() : 0);
}

gl::ProgramKey StainTextures::program() { return {shaders::cover_vert, shaders::stain_textures_frag}; }

GLuint StainTextures::draw(gl::Device& device, std::optional<gl::Target>& target, bool normals) {
  if (!target) {
    gl::Draw draw{.label = normals ? "bump texture" : "stain texture",
                  .program = program(),
                  .target = target.emplace(kTile).surface()};
    device.submit(draw.set("uNormals", glm::vec4(normals ? 1.0F : 0.0F)));
  }
  return target->texture.name();
}

}  // namespace frostpane
