#include "support/egl_context.hpp"
#include "timing.hpp"

void frostpane::testing::addGlBenchmark(const std::string& name,
                                        const std::function<void(benchmark::State&)>& body) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns it.
  benchmark::RegisterBenchmark(name.c_str(), body)
      ->UseManualTime()
      ->Iterations(3)
      ->Unit(benchmark::kMicrosecond);
}

int main(int argc, char** argv) {
  frostpane::testing::useEglContext();
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("renderer", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  frostpane::testing::addBlurBenchmarks();
  frostpane::testing::addFrameBenchmarks();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
