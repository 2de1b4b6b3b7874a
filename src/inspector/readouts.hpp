#pragma once

// The parts of the panel that show what the stage does. They live in the panel's GL context.

#include <imgui.h>

#include "watch.hpp"

namespace frostpane::inspector {

/// Returns true while a newer plot is on its way.
bool kernelPlot(KernelProbe& probe, const KernelProbe::Blur& blur);

void costReadout(const Watch& watch);

/// Shows each pass's target, a page at a time.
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
