#pragma once

#include <imgui.h>

#include "watch.hpp"

namespace frostpane::inspector {

/// Shows each pass's target, a page at a time. It lives in the panel's GL context.
class Gallery {
 public:
  /// Takes the watch's newest pictures, and returns what it would like next.
  Watch::Wish draw(Watch& watch);

 private:
  void upload(ContactSheet sheet);
  void turnPages();
  void drawPass(int number, ImVec2 size) const;

  ContactSheet sheet_;
  std::optional<gl::Target> picture_;
  int first_ = 0;
};

}  // namespace frostpane::inspector
