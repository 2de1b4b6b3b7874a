#pragma once

#include <GLES3/gl3.h>
#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <string>

namespace frostpane::testing {

constexpr int kWidth = 1920;
constexpr int kHeight = 1080;

/// Times `work` to its end on the GPU. It runs in bursts, or a GPU's figure would be the wait for glFinish.
inline void timeOnGl(benchmark::State& state, const std::function<void()>& work) {
  const auto secondsFor = [&work](int runs) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < runs; ++i) {
      work();
      glFlush();
    }
    glFinish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / runs;
  };
  secondsFor(1);
  const int burst = secondsFor(1) < 0.5e-3 ? 32 : 1;
  while (state.KeepRunning()) state.SetIterationTime(secondsFor(burst));
}

void addGlBenchmark(const std::string& name, const std::function<void(benchmark::State&)>& body);
void addBlurBenchmarks();
void addFrameBenchmarks();

}  // namespace frostpane::testing
