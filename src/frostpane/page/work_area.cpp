#include "frostpane/page/work_area.hpp"

#include <algorithm>

#include "frostpane/blur/plan.hpp"

namespace frostpane::page {
namespace {

// How far the compositor may scroll before a script hears of it, in CSS pixels.
constexpr double kScrollMargin = 128;
// The work area moves in steps of this many device pixels, which keeps the blur's grid in place.
constexpr double kAreaStep = 256;
constexpr int kOutputStep = 32;
// Layout rounds, so a stage that is this near an edge is at it.
constexpr double kSlack = 0.51;
constexpr double kLongest = 1e9;

double bounded(double value, double least, double most) {
  return std::isnan(value) ? least : std::clamp(value, least, most);
}

/// The choice along one axis, in device pixels.
struct Span {
  int stage;
  double neededStart;
  double neededEnd;
  int start;
  int length;
};

Span chooseSpan(const StageView& view, int axis, double ratio, double margin) {
  const double stage = bounded(std::round(view.size[axis] * ratio), 1, kLongest);
  const double seen = bounded(view.screenSize[axis] * ratio, 0, stage);
  // For a stage that is off screen, the part that will show once it has been scrolled in.
  const double seenStart = bounded(view.screenOrigin[axis] * ratio, 0, stage - seen);
  const double neededStart = std::max(seenStart - margin, 0.0);
  const double length = (std::ceil((seen + 2 * margin) / kAreaStep) + 1) * kAreaStep;
  const double start = stage <= length ? 0 : std::floor(neededStart / kAreaStep) * kAreaStep;
  return {.stage = static_cast<int>(stage),
          .neededStart = neededStart,
          .neededEnd = std::min(seenStart + seen + margin, stage),
          .start = static_cast<int>(start),
          .length = static_cast<int>(std::min(length, stage - start))};
}

bool covers(const gl::PixelRect& rect, int axis, const Span& span) {
  return rect.origin[axis] - kSlack < span.neededStart &&
         rect.origin[axis] + rect.size[axis] + kSlack > span.neededEnd;
}

double pixelsIn(const WorkArea& area) { return static_cast<double>(area.rect.size.x) * area.rect.size.y; }

}  // namespace

WorkArea chooseWorkArea(const StageView& view, double reach, int maxTextureSize, const WorkArea& last) {
  // A lost context reports a size of 0.
  const int tallest = std::max(maxTextureSize, 2);
  const int widest = BlurPlan::widestMixedWindow(tallest);
  const double margin = bounded(reach, 0, kLongest) + kScrollMargin;
  double ratio = bounded(view.pixelRatio, 1e-6, 1e6);
  const auto span = [&](int axis) { return chooseSpan(view, axis, ratio, margin * ratio); };
  while (ratio > 1e-12 && (span(0).length > widest || span(1).length > tallest)) ratio *= 0.75;

  const Span x = span(0);
  const Span y = span(1);
  const WorkArea fresh{ratio, {x.stage, y.stage}, {{x.start, y.start}, {x.length, y.length}}};
  const bool sameStage = last.pixelRatio == ratio && last.stageSize == fresh.stageSize;
  const bool fits =
      covers(last.rect, 0, x) && covers(last.rect, 1, y) && pixelsIn(last) <= 2 * pixelsIn(fresh);
  return sameStage && fits ? last : fresh;
}

gl::PixelRect fitOutput(const Box& drawn, glm::ivec2 workArea, gl::PixelRect last) {
  const Box inside = intersection(drawn.roundedOut(), boxOfSize(workArea));
  if (inside.empty()) return {};
  gl::PixelRect output;
  for (int axis = 0; axis < 2; ++axis) {
    const int start = static_cast<int>(inside.min[axis]);
    const int length = static_cast<int>(inside.size()[axis]);
    const int lastLength = last.size[axis];
    const int snug = (length / kOutputStep + 1) * kOutputStep;
    const bool keeps = length <= lastLength && lastLength <= snug * 3 / 2 + 2 * kOutputStep;
    // A canvas that had to grow is likely to grow again.
    const int fresh = length > lastLength && lastLength > 0 ? snug + 2 * kOutputStep : snug;
    const int size = std::min(workArea[axis], keeps ? lastLength : fresh);
    output.size[axis] = size;
    output.origin[axis] =
        std::clamp(std::clamp(last.origin[axis], start + length - size, start), 0, workArea[axis] - size);
  }
  return output;
}

}  // namespace frostpane::page
