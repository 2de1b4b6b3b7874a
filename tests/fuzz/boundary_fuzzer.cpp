// Calls the C boundary in any order, with any handles, counts and numbers.
#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "wasm/records.hpp"

namespace {

using frostpane::wasm::kCardFloats;

class Caller {
 public:
  Caller(const std::uint8_t* data, std::size_t size) : input_(data, size) {}

  void run() {
    writeFrame();
    while (input_.remaining_bytes() > 0) step();
    fp_stage_destroy(stage_);
    fp_drag_destroy(drag_);
    if (frostpane::gl::objectCounts().alive != 0) std::abort();
  }

 private:
  int upTo(int most) { return input_.ConsumeIntegralInRange(0, most); }
  // Mostly the right value, so that calls get past their first check.
  int mostly(int right) { return upTo(15) == 15 ? input_.ConsumeIntegral<int>() : right; }

  float number() {
    constexpr std::array kAwkward{0.0F, -1.0F, 1e-30F, 1e30F, INFINITY, -INFINITY, NAN, 512.0F};
    switch (upTo(3)) {
      case 0:
        return static_cast<float>(upTo(255));
      case 1:
        return static_cast<float>(upTo(255)) / 255;
      case 2:
        return kAwkward[static_cast<std::size_t>(upTo(7))];
      default:
        return std::bit_cast<float>(input_.ConsumeIntegral<std::uint32_t>());
    }
  }

  void writeFrame() {
    const double width = 1 + upTo(400);
    const double height = 1 + upTo(400);
    std::ranges::copy(std::array<double, 28>{width, height, 0, 0,     width,  height, 0,      0, 3, 0.6,
                                             0,     0,      0, width, height, 0,      0,      0, 0, 1,
                                             width, height, 0, 0,     0,      width,  height, 1},
                      fp_numbers());
    for (int spoilt = upTo(3); spoilt > 0; --spoilt)
      fp_numbers()[upTo(frostpane::wasm::kNumbers - 1)] = number();
  }

  void writeCards() {
    const int count = mostly(upTo(6));
    float* records = fp_cards(count, kCardFloats);
    if (records == nullptr) return;
    cards_ = count;
    for (int i = 0; i < count; ++i) {
      const std::span<float> card(records + static_cast<std::size_t>(i) * kCardFloats, kCardFloats);
      std::ranges::fill(card, 0.0F);
      std::ranges::copy(std::array<float, 27>{1, 0, 0, 0, 1, 0,    number(), number(), 1,   90, 60, 8,  8, 8,
                                              8, 8, 8, 8, 8, -1e4, -1e4,     1e4,      1e4, 0,  1,  16, -1},
                        card.begin());
      for (int spoilt = upTo(8); spoilt > 0; --spoilt)
        card[static_cast<std::size_t>(upTo(kCardFloats - 1))] = number();
    }
  }

  void step() {
    switch (upTo(10)) {
      case 0:
        writeCards();
        break;
      case 1:
        writeFrame();
        [[fallthrough]];
      case 2:
        fp_stage_draw(mostly(stage_), mostly(cards_));
        break;
      case 3:
        fp_stage_prepare(mostly(stage_), mostly(cards_));
        break;
      case 4:
        read_ = fp_read_snapshot(mostly(stage_), mostly(cards_));
        break;
      case 5:
        read_ = fp_read_measurements(mostly(stage_));
        break;
      case 6:
        fp_read_ready(mostly(stage_), mostly(read_));
        fp_read_take(mostly(stage_), mostly(read_));
        break;
      case 7:
        fp_cards_extent(mostly(cards_));
        fp_stage_stats(mostly(stage_));
        break;
      case 8:
        moveDrag();
        break;
      case 9:
        fp_drag_destroy(
            std::exchange(drag_, fp_drag_create(number(), number(), number(), number(), number())));
        break;
      default:
        fp_stage_destroy(std::exchange(stage_, fp_stage_create()));
        break;
    }
  }

  void moveDrag() {
    std::generate_n(fp_numbers(), 4, [this] { return number(); });
    const bool followed = fp_drag_follow(mostly(drag_), number(), number(), number()) == 0;
    if (followed && !std::isfinite(fp_numbers()[0] + fp_numbers()[1])) std::abort();
    fp_drag_release(mostly(drag_), number());
    fp_drag_glide(mostly(drag_), number());
  }

  FuzzedDataProvider input_;
  int stage_ = fp_stage_create();
  int drag_ = 0;
  int read_ = 0;
  int cards_ = 0;
};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Caller(data, size).run();
  return 0;
}
