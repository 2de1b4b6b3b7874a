#pragma once

#include <optional>

#include "frostpane/gl/device.hpp"

namespace frostpane {

/// The built-in normal map and tint image of stained glass, which tile. Each is drawn when first needed.
class StainTextures {
 public:
  static gl::ProgramKey program();
  GLuint bump(gl::Device& device) { return draw(device, bump_, true); }
  GLuint stain(gl::Device& device) { return draw(device, stain_, false); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  static GLuint draw(gl::Device& device, std::optional<gl::Target>& target, bool normals);

  std::optional<gl::Target> bump_;
  std::optional<gl::Target> stain_;
};

}  // namespace frostpane
