#include "frostpane/grab/readback.hpp"

#include <cstring>

#ifdef __EMSCRIPTEN__
#include <webgl/webgl2.h>
#endif

namespace frostpane {

void Readback::start(gl::Surface from, gl::PixelRect rect) {
  if (!buffer_) buffer_ = gl::Buffer::create();
  bytes_ = gl::TargetDesc{.size = rect.size}.bytes();
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
  glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(bytes_), nullptr, GL_STREAM_READ);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glReadPixels(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  fence_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
  glFlush();
}

bool Readback::ready() const {
  return underWay() && glClientWaitSync(fence_.get(), 0, 0) != GL_TIMEOUT_EXPIRED;
}

void Readback::take(std::span<std::uint8_t> pixels) {
  assert(underWay() && pixels.size() >= bytes_ && "start a read, and make room for bytes()");
  const auto size = static_cast<GLsizeiptr>(bytes_);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
#ifdef __EMSCRIPTEN__
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, size, pixels.data());
#else
  if (const void* mapped = glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, size, GL_MAP_READ_BIT)) {
    std::memcpy(pixels.data(), mapped, bytes_);
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
  }
#endif
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  fence_.reset();
}

}  // namespace frostpane
