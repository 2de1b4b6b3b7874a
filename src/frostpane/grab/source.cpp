#include "frostpane/grab/source.hpp"

namespace frostpane {
namespace {

// The first mip level with under 1.5 texels a pixel, so that taps a pixel apart skip none.
float mipLevel(const Picture& picture) {
  const glm::vec2 density = glm::vec2(picture.size) / picture.box.size();
  int level = 0;
  while (level < 14 && glm::min(density.x, density.y) > 1.5F * static_cast<float>(1 << level)) ++level;
  return static_cast<float>(level);
}

}  // namespace

void Source::bind(gl::Draw& draw) const {
  const Box shown = intersection(backdrop.box, backdrop.clip);
  const bool hasBackdrop = backdrop.texture != 0 && !shown.empty();
  const bool fills = backdrop.opaque && intersection(shown, boxOfSize(window)) == boxOfSize(window);
  draw.define("BACKDROP", hasBackdrop ? 1 : 0)
      .define("FRAMED", hasBackdrop && !fills ? 1 : 0)
      .define("GRAB", grab.texture != 0 ? 1 : 0)
      .set("uBackground", {background, presence});
  draw.set("uWindow", {window.x, window.y, hasBackdrop ? mipLevel(backdrop) : 0.0F, 0.0F});
  if (hasBackdrop) {
    draw.sample("uBackdrop", backdrop.texture)
        .set("uBackdropMap", toTexture(backdrop.box, backdrop.rows).packed())
        .set("uBackdropBox", shown.edges());
  }
  if (grab.texture != 0) {
    draw.sample("uGrab", grab.texture)
        .set("uGrabMap", toTexture(grab.box, grab.rows).packed())
        .set("uGrabBox", grab.clip.edges());
  }
}

}  // namespace frostpane
