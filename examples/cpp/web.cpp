// Draws the picture to the page's canvas in every frame.
#include <emscripten/html5.h>

#include "picture.hpp"

int main() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.antialias = false;
  emscripten_set_canvas_element_size("canvas", Picture::kWidth, Picture::kHeight);
  const auto context = emscripten_webgl_create_context("canvas", &attributes);
  if (context == 0) return 1;
  emscripten_webgl_make_context_current(context);

  static Picture picture;
  emscripten_request_animation_frame_loop([](double, void*) { return picture.draw(); }, nullptr);
}
