#include "kernel_probe.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace frostpane::inspector {
namespace {

constexpr int kRows = 32;
constexpr int kMargin = 32;
constexpr float kSigmasASide = 4.5F;

// Each channel of each phase has a step between levels of its own, so that their roundings average out.
struct Levels {
  explicit Levels(std::size_t phase)
      : low(glm::vec3(0, 3, 7) + 11.0F * static_cast<float>(phase)), high(255.0F - 2.0F * low) {}
  glm::vec3 low;
  glm::vec3 high;
};

// Entry i of `step` is the weight of all offsets up to i - step.size() / 2.
KernelProfile profileOf(const std::vector<double>& step) {
  const int middle = static_cast<int>(step.size() / 2);
  const auto upTo = [&](int offset) {
    return step[static_cast<std::size_t>(std::clamp(middle + offset, 0, 2 * middle - 1))];
  };
  double mean = 0;
  double square = 0;
  for (int offset = 1 - middle; offset < middle; ++offset) {
    const double weight = upTo(offset) - upTo(offset - 1);
    mean += weight * offset;
    square += weight * offset * offset;
  }
  KernelProfile profile{.sigma = static_cast<float>(std::sqrt(std::max(square - mean * mean, 0.0))),
                        .shift = static_cast<float>(mean)};

  // Eight bits resolve about five bins to a σ.
  const int half = static_cast<int>(profile.sigma / 10);
  const int bin = 2 * half + 1;
  const int reach = std::max(static_cast<int>(4 * profile.sigma) / bin, 4) * bin;
  const float scale = std::numbers::sqrt2_v<float> * std::max(profile.sigma, 1e-3F);
  const auto normalUpTo = [scale](int offset) {
    return std::erf((static_cast<float>(offset) + 0.5F) / scale) / 2;
  };
  for (int centre = -reach; centre <= reach; centre += bin) {
    profile.measured.push_back(static_cast<float>(upTo(centre + half) - upTo(centre - half - 1)));
    profile.gaussian.push_back(normalUpTo(centre + half) - normalUpTo(centre - half - 1));
  }
  return profile;
}

}  // namespace

float KernelProbe::widestSigma() const {
  return static_cast<float>(stage_.maxSize() - 4 * kMargin) / (2 * kSigmasASide);
}

bool KernelProbe::update(const Blur& blur) {
  if (phases_.back().ready()) profile_ = profileOf(takeStepResponse());
  if (!phases_.back().underWay() && blur != started_) start(blur);
  return phases_.back().underWay();
}

void KernelProbe::start(const Blur& blur) {
  started_ = blur;
  const float sigma = std::min(blur.sigma, widestSigma());
  const float reach = blur.settings.kernel == Kernel::gaussian
                          ? kSigmasASide * sigma
                          : planBlur({1024, kRows}, blur.settings, {sigma, sigma}).reach();
  width_ = 2 * kMargin * (static_cast<int>(reach) / kMargin + 2);
  const glm::ivec2 size(width_, kRows);
  const Card card = Card::at(boxOfSize(size).grown(kMargin), 0.0F, {.blur = sigma});
  Frame frame{.window = size,
              .output = {.surface = {.size = size}},
              .backdrop = {.kind = Backdrop::Kind::picture},
              .cards = {&card, 1},
              .blur = blur.settings};
  for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
    const Levels levels(phase);
    const int edge = width_ / 2 + static_cast<int>(phase);
    stage_.device().clear(high_.surface(), {levels.high / 255.0F, 1.0F});
    frame.backdrop.background = levels.low / 255.0F;
    frame.backdrop.picture = {.texture = high_.texture.name(), .size = {1, 1}, .box = {{edge, 0}, size}};
    stage_.snapshot(frame, phases_[phase]);
  }
}

std::vector<double> KernelProbe::takeStepResponse() {
  const auto width = static_cast<std::size_t>(width_);
  const float share = 1.0F / static_cast<float>(3 * kRows * phases_.size());
  std::vector<double> step(width);
  std::vector<std::uint8_t> pixels(phases_.front().bytes());
  for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
    const Levels levels(phase);
    phases_[phase].take(pixels);
    for (std::size_t row = 0; row < kRows; ++row) {
      for (std::size_t x = 0; x < width; ++x) {
        const std::uint8_t* pixel = &pixels[4 * (row * width + std::min(x + phase, width - 1))];
        const glm::vec3 risen =
            (glm::vec3(pixel[0], pixel[1], pixel[2]) - levels.low) / (levels.high - levels.low);
        step[x] += share * (risen.r + risen.g + risen.b);
      }
    }
  }
  return step;
}

}  // namespace frostpane::inspector
