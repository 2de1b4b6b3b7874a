#pragma once

#include <optional>

#include "frostpane/frame.hpp"
#include "frostpane/page/card_list.hpp"

namespace frostpane::page {

/// Turns a stage on a page into frames, and tells which of them need drawing. It needs no GL.
class FramePlanner {
 public:
  explicit FramePlanner(int maxTextureSize) : maxTextureSize_(maxTextureSize) {}

  /// Allows for the reach of the cards as they are now. Says whether the area is a new one.
  bool chooseWorkArea(const StageView& view);
  /// The same where the glass is drawn in the page's own canvas, whose pixels are then the work area.
  bool usePageCanvas(double pixelRatio, gl::PixelRect canvas);
  [[nodiscard]] const WorkArea& workArea() const { return area_; }
  /// All that the cards can see of the backdrop, in the work area.
  [[nodiscard]] Box sight(Kernel kernel) const;

  /// Completes a frame that has only its backdrop and technique. Its output is the whole work area.
  [[nodiscard]] Frame wholeFrame(Frame frame) const;
  /// The same, with the output that the canvas should have, which is empty if there is nothing to draw.
  /// Says whether the frame differs from the last one drawn.
  bool plan(const Frame& frame);
  [[nodiscard]] Frame planned() const;
  /// The planned frame is now on the canvas.
  void markDrawn();
  void invalidate() { drawn_.reset(); }

  CardList cards;

 private:
  /// Everything that decides a frame's pixels.
  struct Content {
    WorkArea area;
    gl::PixelRect output;
    std::uint64_t cardsVersion;
    Backdrop backdrop;
    GrabMode grab;
    BlurSettings blur;
    ColorSpace colorSpace;
    bool operator==(const Content&) const = default;
  };
  [[nodiscard]] Content content() const;
  bool setWorkArea(const WorkArea& area);

  int maxTextureSize_;
  WorkArea area_;
  bool inPageCanvas_ = false;
  Frame asked_;
  gl::PixelRect output_;
  std::optional<Content> drawn_;
};

}  // namespace frostpane::page
