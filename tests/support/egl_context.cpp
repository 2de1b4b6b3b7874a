#include "support/egl_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace frostpane::testing {
namespace {

bool makeContext() {
  // The device platform needs no display server, on Mesa and on NVIDIA alike.
  const auto queryDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLDeviceEXT device = nullptr;
  EGLint devices = 0;
  if (queryDevices == nullptr || queryDevices(1, &device, &devices) == EGL_FALSE || devices == 0)
    return false;
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
  const std::array<EGLint, 3> attributes{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
  return context != EGL_NO_CONTEXT &&
         eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

}  // namespace

void useEglContext() {
  static const bool made = makeContext();
  if (made) return;
  static_cast<void>(std::fputs("No OpenGL ES 3 context: install Mesa's EGL and DRI drivers.\n", stderr));
  std::abort();
}

}  // namespace frostpane::testing

// The context lives until exit, with whatever Mesa holds for it. Our own GL objects are counted by the tests.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): LeakSanitizer's name.
extern "C" const char* __lsan_default_suppressions() { return "leak:_dri.so\nleak:libgallium\n"; }
