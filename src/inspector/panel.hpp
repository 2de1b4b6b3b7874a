#pragma once

#include "gallery.hpp"

namespace frostpane::inspector {

/// The Dear ImGui window. It fills a canvas of its own, whose context must be current for every call.
class Panel {
 public:
  Panel();

  /// Returns true if it has more to show, and must be drawn again.
  bool draw(Watch& watch, glm::ivec2 size, float pixelRatio, float seconds);
  void scroll(float pixels) { scroll_ += pixels; }

 private:
  enum class Page : unsigned char { grab, blur, glass, targets, cost };

  void drawHeader(const Watch& watch);
  bool drawPage(Watch& watch);

  Page page_ = Page::targets;
  float pixelRatio_ = 0.0F;
  float scroll_ = 0.0F;
  KernelProbe probe_;
  Gallery gallery_;
};

}  // namespace frostpane::inspector
