// Draws the picture with no window, and writes it to glass.ppm.
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <fstream>
#include <iostream>

#include "picture.hpp"

namespace {

bool makeContext() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  const std::array wanted{EGL_RENDERABLE_TYPE,
                          EGL_OPENGL_ES3_BIT,
                          EGL_SURFACE_TYPE,
                          EGL_PBUFFER_BIT,
                          EGL_BUFFER_SIZE,
                          32,
                          EGL_ALPHA_SIZE,
                          8,
                          EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  eglInitialize(display, nullptr, nullptr);
  eglChooseConfig(display, wanted.data(), &config, 1, &found);

  const std::array size{EGL_WIDTH, Picture::kWidth, EGL_HEIGHT, Picture::kHeight, EGL_NONE};
  const std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
  return found > 0 && eglMakeCurrent(display, surface, surface, context) == EGL_TRUE;
}

void save(const char* name) {
  std::ofstream file(name, std::ios::binary);
  file << "P6 " << Picture::kWidth << ' ' << Picture::kHeight << " 255\n";
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  std::array<std::array<char, 4>, Picture::kWidth> row{};
  for (int y = Picture::kHeight - 1; y >= 0; --y) {
    glReadPixels(0, y, Picture::kWidth, 1, GL_RGBA, GL_UNSIGNED_BYTE, row.data());
    for (const auto& pixel : row) file.write(pixel.data(), 3);
  }
}

}  // namespace

int main() {
  if (!makeContext()) {
    std::cerr << "No OpenGL ES 3 context: install Mesa's EGL and DRI drivers.\n";
    return 1;
  }
  Picture picture;
  for (int frame = 0; frame < 2; ++frame) {
    if (!picture.draw()) return 1;
  }
  save("glass.ppm");
}
