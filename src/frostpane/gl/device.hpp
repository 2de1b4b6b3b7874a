#pragma once

#include <cstdint>

#include "frostpane/gl/draw.hpp"
#include "frostpane/gl/programs.hpp"
#include "frostpane/gl/target_pool.hpp"

namespace frostpane::gl {

/// Running totals.
struct Counters {
  std::uint64_t frames = 0;
  std::uint64_t grabs = 0;
  std::uint64_t blurPasses = 0;
  std::uint64_t drawCalls = 0;
};

/// Pixels of a framebuffer, from its row 0.
struct PixelRect {
  glm::ivec2 origin{0};
  glm::ivec2 size{0};
};

/// The one way to the GPU. It belongs to the GL context that is current when it is made.
class Device {
 public:
  /// Told of each draw and copy just after it is issued, while its target still holds the result.
  struct Observer {
    void (*onPass)(void* context, const char* label, Surface target) = nullptr;
    void* context = nullptr;
  };

  /// A rehearsal starts compiling what its draws need, and draws nothing.
  enum class Run : unsigned char { real, rehearsal };
  enum class Outcome : unsigned char { done, compiling, failed };

  Device();

  /// Puts the state that draws do not set to GL's defaults.
  void begin(Run run);
  Outcome end();
  [[nodiscard]] bool rehearsing() const { return run_ == Run::rehearsal; }

  void submit(const Draw& draw);
  /// Clears colour and depth.
  void clear(Surface target, glm::vec4 color);
  /// Copies pixels to another surface. Neither may be multisampled.
  void copy(const char* label, Surface from, Surface to, PixelRect rect, glm::ivec2 shift = {0, 0});

  TargetPool pool;
  Counters counters;
  Observer observer;

 private:
  void notify(const char* label, Surface target) const;

  Programs programs_;
  VertexArray noAttributes_ = VertexArray::create();
  Counters countersAtBegin_;
  Run run_ = Run::real;
  Outcome outcome_ = Outcome::done;
  bool compilesInParallel_ = false;
};

}  // namespace frostpane::gl
