#pragma once

#include <array>

#include "frostpane/gl/device.hpp"

namespace frostpane {

/// Lends the current context to this library. While it lives, all state that the library depends on has GL's
/// defaults. When it ends, all state that the library changes is as the program had left it.
class StateGuard {
 public:
  StateGuard();
  StateGuard(const StateGuard&) = delete;
  StateGuard& operator=(const StateGuard&) = delete;
  StateGuard(StateGuard&&) = delete;
  StateGuard& operator=(StateGuard&&) = delete;
  ~StateGuard();

 private:
  static constexpr std::array<GLenum, 9> kSwitches{GL_BLEND,
                                                   GL_CULL_FACE,
                                                   GL_DEPTH_TEST,
                                                   GL_DITHER,
                                                   GL_SCISSOR_TEST,
                                                   GL_RASTERIZER_DISCARD,
                                                   GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                   GL_STENCIL_TEST,
                                                   GL_SAMPLE_COVERAGE};

  struct PixelStore {
    GLenum name;
    GLint value;
  };
  static constexpr auto kPixelStoreDefaults = std::to_array<PixelStore>({
      {GL_PACK_ALIGNMENT, 4},
      {GL_PACK_ROW_LENGTH, 0},
      {GL_PACK_SKIP_PIXELS, 0},
      {GL_PACK_SKIP_ROWS, 0},
      {GL_UNPACK_ALIGNMENT, 4},
      {GL_UNPACK_ROW_LENGTH, 0},
      {GL_UNPACK_SKIP_PIXELS, 0},
      {GL_UNPACK_SKIP_ROWS, 0},
#ifdef __EMSCRIPTEN__
      {0x9240, 0},  // UNPACK_FLIP_Y_WEBGL
      {0x9241, 0},  // UNPACK_PREMULTIPLY_ALPHA_WEBGL
#endif
  });

  struct TextureUnit {
    GLuint texture;
    GLuint sampler;
  };

  /// Made by reading the context.
  struct State {
    static State read();
    [[nodiscard]] State withDefaults() const;
    void write() const;

    GLuint drawFramebuffer, readFramebuffer, program, vertexArray, packBuffer, unpackBuffer;
    GLenum activeTexture;
    std::array<TextureUnit, gl::Device::kTextureUnits> units;
    std::array<bool, kSwitches.size()> switches;
    std::array<GLint, kPixelStoreDefaults.size()> pixelStore;
    std::array<GLint, 4> viewport;
    std::array<GLenum, 4> blendFactors;
    std::array<GLenum, 2> blendEquations;
    std::array<GLboolean, 4> colorMask;
    std::array<GLfloat, 4> clearColor;
  };

  State saved_;
  bool pausedFeedback_;
};

}  // namespace frostpane
