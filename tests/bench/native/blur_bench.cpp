// Each pass alone, and whole blurs beside their error against an exact Gaussian.
#include "support/rig.hpp"
#include "timing.hpp"

namespace frostpane::testing {
namespace {

using Planning = std::function<BlurPlan(glm::ivec2 window)>;

// Bjørge's dual filter: five taps on the way down and eight on the way up, half a texel out.
BlurPlan planDualFilter(glm::ivec2 window, int levels) {
  const auto gridAt = [window](int level) { return Grid{window >> level, boxOfSize(window)}; };
  BlurPlan plan;
  for (int level = 1; level <= levels; ++level) {
    Taps taps = Taps::cone(gridAt(level).texel() / 2.0F);
    taps.isCone = false;
    for (glm::vec4& tap : taps.list) tap.z /= 2;
    taps.add({0, 0}, 0.5F);
    plan.passes.push_back({.taps = taps, .grid = gridAt(level), .store = gridAt(level)});
  }
  // As with ours, the card's own bilinear tap is the last step up.
  for (int level = levels - 1; level >= 1; --level) {
    const glm::vec2 step = gridAt(level).texel() / 2.0F;
    Taps taps;
    for (const glm::vec2 way : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) taps.add(way * step, 1.0F / 6);
    for (const glm::vec2 way : {glm::vec2{2, 0}, {-2, 0}, {0, 2}, {0, -2}}) taps.add(way * step, 1.0F / 12);
    plan.passes.push_back({.taps = taps, .grid = gridAt(level), .store = gridAt(level)});
  }
  return plan;
}

/// Blurs a whole picture by any plan, and draws the result at full size.
class WholeBlur {
 public:
  WholeBlur(const Image& image, const Planning& planning)
      : picture_(image.upload()), output_({.size = image.size}), plan_(planning(image.size)) {
    const Box all = boxOfSize(image.size);
    job_ = {
        .source = {.window = image.size,
                   .backdrop = {
                       .texture = picture_.texture.name(), .size = image.size, .box = all, .opaque = true}}};
    const Card card = Card::at(all.grown(8));
    std::vector<PlacedCard> placed;
    placeCards({&card, 1}, all, placed);
    schedule_.build(placed, GrabMode::shared, all);
    cards_.upload(schedule_);
  }

  void run() {
    const Box all = boxOfSize(job_.source.window);
    BlurredGrab blurred;
    blurred.run(device_, job_, {&all, 1}, plan_);
    cards_.draw(device_, schedule_.batches.front(), blurred, {output_.surface()}, {});
  }

  Image result() {
    run();
    return Image::read(output_.surface());
  }

 private:
  gl::Device device_;
  gl::Target picture_;
  gl::Target output_;
  BlurPlan plan_;
  BlurJob job_;
  CardRenderer cards_;
  Schedule schedule_;
};

const Image& fullHd() {
  static const Image image = detailed({kWidth, kHeight}, 1);
  return image;
}

// Each blur is held to the Gaussian of its own measured width, away from the edges, which they treat
// differently.
void addComparison(const std::string& name, const Planning& planning) {
  addGlBenchmark("Blur/" + name, [planning,
                                  counters = benchmark::UserCounters()](benchmark::State& state) mutable {
    if (counters.empty()) {
      double variance = 0;
      for (int edge = 256; edge < 288; edge += 5) {
        variance +=
            std::pow(spreadOfEdge(WholeBlur(stepEdge({512, 32}, edge), planning).result(), 4).sigma, 2) / 7;
      }
      const Image sample = detailed({448, 320}, 2);
      const Box inner = boxOfSize(sample.size).grown(-4 * static_cast<float>(std::ceil(std::sqrt(variance))));
      const Difference error =
          difference(WholeBlur(sample, planning).result(), sample.blurred(std::sqrt(variance)), inner);
      counters = {{"sigma", std::sqrt(variance)}, {"psnr_db", error.psnr}, {"largest_error", error.largest}};
    }
    WholeBlur blur(fullHd(), planning);
    timeOnGl(state, [&] { blur.run(); });
    state.counters = counters;
  });
}

void timePass(benchmark::State& state, const BlurPlan& plan, std::size_t index) {
  const glm::ivec2 window{kWidth, kHeight};
  const Box all = boxOfSize(window);
  const Regions regions = Regions::covering({&all, 1}, 0);
  const BlurPass& pass = plan.passes[index];
  const Grid input = index == 0 ? Grid{window, all} : plan.passes[index - 1].store;
  const gl::Target from({.size = input.size, .format = index == 0 ? GLenum{GL_RGBA8} : kBlurFormat});
  const gl::Target to({.size = pass.store.size, .format = kBlurFormat});
  const Source source{
      .window = window,
      .backdrop = {.texture = from.texture.name(), .size = window, .box = all, .opaque = true}};
  gl::Device device;
  timeOnGl(state, [&] {
    if (index == 0) {
      blit(device, pass, TapForm::firstOffset, regions, source, to.surface(), Rows::bottomFirst);
    } else {
      blit(device, pass, TapForm::firstOffset, regions, window, from.texture.name(), {input}, to.surface());
    }
  });
}

void timeGrab(benchmark::State& state) {
  const gl::Target output({.size = {kWidth, kHeight}});
  gl::Device device;
  timeOnGl(state,
           [&] { grabOutput(device, {output.surface()}, boxOfSize(output.desc.size), output.desc.size); });
}

void timePlanner(benchmark::State& state) {
  const SigmaRange sigma{static_cast<float>(state.range(0)), static_cast<float>(state.range(1))};
  while (state.KeepRunning()) benchmark::DoNotOptimize(planGaussian({kWidth, kHeight}, sigma));
}
BENCHMARK(timePlanner)->Name("Planner/sigma")->Args({24, 24})->Args({0, 512})->UseRealTime();

}  // namespace

void addBlurBenchmarks() {
  addGlBenchmark("Pass/grab", timeGrab);
  for (const int sigma : {4, 24}) {
    const BlurPlan plan =
        planGaussian({kWidth, kHeight}, {static_cast<float>(sigma), static_cast<float>(sigma)});
    for (std::size_t i = 0; i < plan.passes.size(); ++i) {
      addGlBenchmark(
          "Pass/sigma " + std::to_string(sigma) + "/" + std::to_string(i + 1) + " " + plan.passes[i].label,
          [plan, i](benchmark::State& state) { timePass(state, plan, i); });
    }
  }

  const auto planned = [](float sigma) {
    return [sigma](glm::ivec2 window) { return planGaussian(window, {sigma, sigma}); };
  };
  addComparison("planned/6.4", planned(6.4F));
  addComparison("classic separable", planClassicSeparable);
  addComparison("planned/9.1", planned(9.08F));
  addComparison("classic cone/3 iterations",
                [](glm::ivec2 window) { return planClassicCone(window, 3, 0.6F); });
  addComparison("dual filter/3 levels", [](glm::ivec2 window) { return planDualFilter(window, 3); });
  addComparison("planned/17.5", planned(17.5F));
  addComparison("classic cone/5 iterations",
                [](glm::ivec2 window) { return planClassicCone(window, 5, 0.6F); });
  addComparison("dual filter/4 levels", [](glm::ivec2 window) { return planDualFilter(window, 4); });
}

}  // namespace frostpane::testing
