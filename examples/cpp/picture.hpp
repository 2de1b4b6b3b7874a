#pragma once

#include <frostpane/stage.hpp>

/// The program's own scene, with a card of glass over it. Make it once a GLES3 context is current.
class Picture {
 public:
  static constexpr int kWidth = 320;
  static constexpr int kHeight = 200;

  Picture();
  /// Draws to the default framebuffer, which must not be multisampled.
  bool draw();

 private:
  void drawScene() const;

  GLuint stripes_;
  frostpane::Stage stage_;
};
