#include "frostpane/glass/probe.hpp"

#include <algorithm>

#include "frostpane/color.hpp"

namespace frostpane {
namespace {

constexpr std::size_t kSide = Probe::kCellSide;
constexpr std::size_t kColumns = Probe::kColumns;

glm::ivec2 sizeFor(std::size_t cards) {
  return glm::ivec2(kColumns, (cards + kColumns - 1) / kColumns) * Probe::kCellSide;
}

}  // namespace

void Probe::reset(std::span<const std::size_t> cards) {
  cards_.assign(cards.begin(), cards.end());
  const glm::ivec2 size = sizeFor(cards.size());
  if (size.y > surface().size.y) target_.emplace(gl::TargetDesc{.size = size});
}

void Probe::read(PendingMeasurements& into) const {
  into.cards_ = cards_;
  if (!cards_.empty()) into.readback_.start(surface(), {.size = sizeFor(cards_.size())});
}

std::vector<Measurement> PendingMeasurements::take() {
  std::vector<Measurement> results(cards_.size());
  if (cards_.empty()) return results;
  std::vector<std::uint8_t> pixels(readback_.bytes());
  readback_.take(pixels);
  std::array<float, 256> linear{};
  for (std::size_t level = 0; level < linear.size(); ++level) {
    linear[level] = decode(static_cast<float>(level) / 255);
  }

  for (std::size_t cell = 0; cell < cards_.size(); ++cell) {
    Measurement& result = results[cell] = {.index = cards_[cell]};
    for (std::size_t sample = 0; sample < kSide * kSide; ++sample) {
      const std::size_t x = cell % kColumns * kSide + sample % kSide;
      const std::size_t y = cell / kColumns * kSide + sample / kSide;
      // Red holds the glass and green the backdrop, each as the grey of its luminance.
      const std::size_t red = 4 * (y * kColumns * kSide + x);
      result.darkest = std::min(result.darkest, linear[pixels[red]]);
      result.lightest = std::max(result.lightest, linear[pixels[red]]);
      result.behind += linear[pixels[red + 1]] / (kSide * kSide);
    }
  }
  cards_.clear();
  return results;
}

}  // namespace frostpane
