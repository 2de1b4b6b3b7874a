#include "frostpane/gl/state_guard.hpp"

namespace frostpane {
namespace {

GLuint get(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return static_cast<GLuint>(value);
}

}  // namespace

StateGuard::StateGuard()
    : saved_(State::read()),
      pausedFeedback_(get(GL_TRANSFORM_FEEDBACK_ACTIVE) != 0 && get(GL_TRANSFORM_FEEDBACK_PAUSED) == 0) {
  if (pausedFeedback_) glPauseTransformFeedback();
  saved_.withDefaults().write();
}

StateGuard::~StateGuard() {
  saved_.write();
  if (pausedFeedback_) glResumeTransformFeedback();
}

StateGuard::State StateGuard::State::read() {
  State state{.drawFramebuffer = get(GL_DRAW_FRAMEBUFFER_BINDING),
              .readFramebuffer = get(GL_READ_FRAMEBUFFER_BINDING),
              .program = get(GL_CURRENT_PROGRAM),
              .vertexArray = get(GL_VERTEX_ARRAY_BINDING),
              .packBuffer = get(GL_PIXEL_PACK_BUFFER_BINDING),
              .unpackBuffer = get(GL_PIXEL_UNPACK_BUFFER_BINDING),
              .activeTexture = get(GL_ACTIVE_TEXTURE),
              .blendFactors = {get(GL_BLEND_SRC_RGB), get(GL_BLEND_DST_RGB), get(GL_BLEND_SRC_ALPHA),
                               get(GL_BLEND_DST_ALPHA)},
              .blendEquations = {get(GL_BLEND_EQUATION_RGB), get(GL_BLEND_EQUATION_ALPHA)}};
  for (GLuint unit = 0; unit < state.units.size(); ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    state.units[unit] = {get(GL_TEXTURE_BINDING_2D), get(GL_SAMPLER_BINDING)};
  }
  for (std::size_t i = 0; i < kSwitches.size(); ++i)
    state.switches[i] = glIsEnabled(kSwitches[i]) != GL_FALSE;
  for (std::size_t i = 0; i < kPixelStoreDefaults.size(); ++i)
    glGetIntegerv(kPixelStoreDefaults[i].name, &state.pixelStore[i]);
  glGetIntegerv(GL_VIEWPORT, state.viewport.data());
  glGetBooleanv(GL_COLOR_WRITEMASK, state.colorMask.data());
  glGetFloatv(GL_COLOR_CLEAR_VALUE, state.clearColor.data());
  return state;
}

// What is not named here, the library sets before it relies on it.
StateGuard::State StateGuard::State::withDefaults() const {
  State state = *this;
  state.packBuffer = state.unpackBuffer = 0;
  state.activeTexture = GL_TEXTURE0;
  state.units = {};
  state.switches = {};
  for (std::size_t i = 0; i < kPixelStoreDefaults.size(); ++i)
    state.pixelStore[i] = kPixelStoreDefaults[i].value;
  return state;
}

void StateGuard::State::write() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer);
  // A program that was deleted while in use went when another took its place.
  glUseProgram(program != 0 && glIsProgram(program) != GL_FALSE ? program : 0);
  glBindVertexArray(vertexArray);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, packBuffer);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, unpackBuffer);
  for (GLuint unit = 0; unit < units.size(); ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, units[unit].texture);
    glBindSampler(unit, units[unit].sampler);
  }
  glActiveTexture(activeTexture);
  for (std::size_t i = 0; i < kSwitches.size(); ++i) gl::setEnabled(kSwitches[i], switches[i]);
  for (std::size_t i = 0; i < kPixelStoreDefaults.size(); ++i)
    glPixelStorei(kPixelStoreDefaults[i].name, pixelStore[i]);
  glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  glBlendFuncSeparate(blendFactors[0], blendFactors[1], blendFactors[2], blendFactors[3]);
  glBlendEquationSeparate(blendEquations[0], blendEquations[1]);
  glColorMask(colorMask[0], colorMask[1], colorMask[2], colorMask[3]);
  glClearColor(clearColor[0], clearColor[1], clearColor[2], clearColor[3]);
}

}  // namespace frostpane
