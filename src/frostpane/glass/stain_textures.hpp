#pragma once

#include <optional>

#include "frostpane/gl/device.hpp"

namespace frostpane {

/// The built-in normal map and tint image of stained glass, which tile. Each is drawn when first needed.
class StainTextures {
 public:
  GLuint bump(gl::Device& device) { return draw(device, bump_, true); }
  GLuint stain(gl::Device& device) { return draw(device, stain_, false); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Slot {
    std::optional<gl::Target> target;
    bool drawn = false;
  };
  static GLuint draw(gl::Device& device, Slot& slot, bool normals);

  Slot bump_;
  Slot stain_;
};

}  // namespace frostpane
