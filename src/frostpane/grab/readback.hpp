#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>

#include "frostpane/gl/device.hpp"

namespace frostpane {

/// ReadPixels without a stall: pixels go to a buffer, and a fence tells when they have arrived.
class Readback {
 public:
  /// Drops any read that is under way.
  void start(gl::Surface from, gl::PixelRect rect);
  [[nodiscard]] bool underWay() const { return fence_ != nullptr; }
  /// Never waits. In a browser it cannot turn true before control has gone back to the event loop.
  [[nodiscard]] bool ready() const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// Ends the read, filling `bytes()` bytes with RGBA from row 0 on. It waits unless `ready`.
  void take(std::span<std::uint8_t> pixels);

 private:
  struct DeleteFence {
    void operator()(GLsync fence) const { glDeleteSync(fence); }
  };

  gl::Buffer buffer_;
  std::unique_ptr<std::remove_pointer_t<GLsync>, DeleteFence> fence_;
  std::size_t bytes_ = 0;
};

}  // namespace frostpane
