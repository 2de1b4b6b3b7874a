#pragma once

#include <optional>
#include <vector>

#include "frostpane/grab/readback.hpp"

namespace frostpane::inspector {

/// Small pictures of a frame's targets, each just after a pass, in one sheet.
struct ContactSheet {
  static constexpr int kColumns = 4;
  static constexpr int kCells = 24;

  struct Pass {
    const char* label;
    gl::Surface target;
    /// Its picture's place in the sheet. Empty for a pass that is not on this page.
    gl::PixelRect cell;
  };

  std::vector<Pass> passes;
  glm::ivec2 size{0};
  /// RGBA, bottom row first.
  std::vector<std::uint8_t> pixels;
};

/// Takes contact sheets of a stage's frames. It lives in the stage's GL context.
class Thumbnails {
 public:
  /// Pictures the passes of the coming frame from number `first` on, each to fit `cellSize`.
  void begin(gl::Device& device, int first, glm::ivec2 cellSize);
  void end(gl::Device& device);
  [[nodiscard]] bool underWay() const { return readback_.underWay(); }
  /// Never waits.
  std::optional<ContactSheet> take();

 private:
  void add(const char* label, gl::Surface target);
  void shrink(gl::Surface from, gl::PixelRect cell) const;

  ContactSheet sheet_;
  int first_ = 0;
  glm::ivec2 cellSize_{0};
  std::optional<gl::Target> target_;
  // At four times and at twice a cell's size.
  std::vector<gl::Target> steps_;
  Readback readback_;
};

}  // namespace frostpane::inspector
