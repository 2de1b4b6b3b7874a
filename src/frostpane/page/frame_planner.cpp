#include "frostpane/page/frame_planner.hpp"

#include <utility>

namespace frostpane::page {
namespace {

// For the taps of a card with little or no blur, in device pixels.
constexpr float kSightMargin = 4.0F;

}  // namespace

bool FramePlanner::chooseWorkArea(const StageView& view) {
  const double reach = cards.extent().reach / area_.pixelRatio;
  inPageCanvas_ = false;
  return setWorkArea(page::chooseWorkArea(view, reach, maxTextureSize_, area_));
}

bool FramePlanner::usePageCanvas(double pixelRatio, gl::PixelRect canvas) {
  inPageCanvas_ = true;
  canvas.size = glm::min(canvas.size, maxTextureSize_);
  const double ratio = pixelRatio > 1e-6 ? std::min(pixelRatio, 1e6) : 1e-6;
  return setWorkArea({.pixelRatio = ratio, .stageSize = canvas.size, .rect = canvas});
}

bool FramePlanner::setWorkArea(const WorkArea& area) {
  cards.mapTo(area);
  return std::exchange(area_, area) != area;
}

Box FramePlanner::sight(Kernel kernel) const {
  const Box whole = boxOfSize(area_.rect.size);
  // The classic kernels ignore σ, so the cards do not tell how far they reach.
  if (kernel != Kernel::gaussian) return whole;
  const auto [drawn, reach] = cards.extent();
  const Box seen = intersection(drawn.grown(reach + kSightMargin).roundedOut(), whole);
  return drawn.empty() || seen.empty() ? Box{} : seen;
}

Frame FramePlanner::wholeFrame(Frame frame) const {
  frame.window = area_.rect.size;
  frame.output = {.surface = {.size = frame.window}, .showsPicture = inPageCanvas_};
  frame.backdrop.sceneBox = {-area_.rect.origin, area_.stageSize - area_.rect.origin};
  // The page shows its own pictures.
  frame.backdrop.drawPicture = false;
  frame.cards = cards.mapped();
  return frame;
}

bool FramePlanner::plan(const Frame& frame) {
  asked_ = frame;
  const bool scene = frame.backdrop.kind == Backdrop::Kind::scene;
  output_ = scene ? gl::PixelRect{.size = area_.rect.size}
                  : fitOutput(cards.extent().drawn, area_.rect.size, output_);
  // With nothing to draw the canvas is hidden, so whatever comes next is a change.
  if (output_.size.x == 0) return std::exchange(drawn_, std::nullopt).has_value();
  return drawn_ != content();
}

Frame FramePlanner::planned() const {
  Frame frame = wholeFrame(asked_);
  if (!inPageCanvas_ || output_.size.x == 0)
    frame.output = {.surface = {.size = output_.size}, .origin = output_.origin};
  return frame;
}

void FramePlanner::markDrawn() { drawn_ = content(); }

FramePlanner::Content FramePlanner::content() const {
  Backdrop backdrop = asked_.backdrop;
  // It changes how a frame is drawn, and not what it shows.
  backdrop.still = false;
  return {area_, output_, cards.version(), backdrop, asked_.grab, asked_.blur, asked_.colorSpace};
}

}  // namespace frostpane::page
