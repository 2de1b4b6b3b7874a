#pragma once

#include "frostpane/gl/short_list.hpp"

namespace frostpane::gl {

/// Names one program: two shaders and their macros. It refers to no GL object, so it can be worked out
/// before there is anything to draw. Strings must be static, and are told apart by address.
struct ProgramKey {
  struct Define {
    const char* name;
    int value;
  };

  const char* vertexShader = nullptr;
  const char* fragmentShader = nullptr;
  ShortList<Define, 32> defines;

  /// The value is one digit.
  ProgramKey& define(const char* name, int value) {
    defines.push({name, value});
    return *this;
  }
};

}  // namespace frostpane::gl
