#include "frostpane/grab/output.hpp"

namespace frostpane {

Grab grabOutput(gl::Device& device, const Output& output, const Box& region, glm::ivec2 size) {
  // The whole target is filled, so that no tap at its edge meets what an earlier borrower left.
  const glm::ivec2 corner = glm::clamp(glm::ivec2(glm::floor(region.min)) - output.origin, glm::ivec2(0),
                                       output.surface.size - size);
  const int firstRow = output.rows == Rows::topFirst ? corner.y : output.surface.size.y - corner.y - size.y;
  const glm::ivec2 from{corner.x, firstRow};
  Grab grab{.target = device.pool.acquire({.size = size})};
  device.copy("grab", output.surface, grab.target->surface(), {from, size}, -from);
  const Box box{output.origin + corner, output.origin + corner + size};
  grab.picture = {
      .texture = grab.target->texture.name(), .size = size, .rows = output.rows, .box = box, .clip = box};
  return grab;
}

}  // namespace frostpane
