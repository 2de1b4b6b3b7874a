#include "frostpane/grab/source.hpp"

namespace frostpane {

// The first level with under 1.5 texels a pixel, so that taps a pixel apart skip none.
int mipLevel(glm::ivec2 texels, glm::vec2 pixels) {
  const glm::vec2 density = glm::vec2(texels) / pixels;
  int level = 0;
  while (level < 14 && glm::min(density.x, density.y) > 1.5F * static_cast<float>(1 << level)) ++level;
  return level;
}

SourceKey SourceKey::expecting(const Picture& backdrop, glm::ivec2 window) {
  const Box shown = intersection(backdrop.box, backdrop.clip);
  if (shown.empty()) return {};
  const bool fills = backdrop.opaque && intersection(shown, boxOfSize(window)) == boxOfSize(window);
  return {.backdrop = true, .framed = !fills};
}

void SourceKey::addTo(gl::ProgramKey& program) const {
  program.define("BACKDROP", backdrop).define("FRAMED", framed).define("GRAB", grab);
}

SourceKey Source::key() const {
  SourceKey key = backdrop.texture != 0 ? SourceKey::expecting(backdrop, window) : SourceKey{};
  key.grab = grab.texture != 0;
  return key;
}

void Source::bind(gl::Draw& draw) const {
  const bool hasBackdrop = key().backdrop;
  draw.set("uBackground", {background, presence})
      .set("uWindow",
           {window.x, window.y, hasBackdrop ? mipLevel(backdrop.size, backdrop.box.size()) : 0, 0});
  if (hasBackdrop) {
    draw.sample("uBackdrop", backdrop.texture)
        .set("uBackdropMap", toTexture(backdrop.box, backdrop.rows).packed())
        .set("uBackdropBox", intersection(backdrop.box, backdrop.clip).edges());
  }
  if (grab.texture != 0) {
    draw.sample("uGrab", grab.texture)
        .set("uGrabMap", toTexture(grab.box, grab.rows).packed())
        .set("uGrabBox", grab.clip.edges());
  }
}

}  // namespace frostpane
