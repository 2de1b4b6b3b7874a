#pragma once

#include <cstdint>
#include <vector>

#include "frostpane/gl/draw.hpp"

namespace frostpane::gl {

/// Compiles each shader variant once, when a draw first asks for it.
class Programs {
 public:
  class Variant {
   public:
    Variant(const Draw& draw, std::uint64_t key);
    /// Whether using it would not wait for the compiler. Needs KHR_parallel_shader_compile.
    [[nodiscard]] bool compiled() const;
    /// Waits for the compiler. A failure is logged once.
    bool usable();
    GLint location(const char* uniform);
    [[nodiscard]] GLuint name() const { return program_.name(); }
    [[nodiscard]] std::uint64_t key() const { return key_; }

   private:
    enum class State : unsigned char { linking, linked, failed };
    struct Location {
      const char* uniform;
      GLint value;
    };
    Program program_ = Program::create();
    std::uint64_t key_;
    State state_ = State::linking;
    std::vector<Location> locations_;
  };

  /// The reference lasts until the next call.
  Variant& find(const Draw& draw);
  /// Waits for all that are compiling. In a browser, asking after a draw would wait for that draw too.
  void settle();

 private:
  std::vector<Variant> variants_;
};

}  // namespace frostpane::gl
