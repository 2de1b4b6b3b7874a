#include "readouts.hpp"

#include <algorithm>
#include <cmath>

#include "widgets.hpp"

namespace frostpane::inspector {
namespace {

void timeChart(const char* name, const History& history) {
  const std::span<const float> times = history.values();
  figure(name, Line("%.1f ms", static_cast<double>(history.median())));
  const float longest = times.empty() ? 1.0F : std::max(std::ranges::max(times), 1.0F);
  const Line legend("longest %.1f ms", static_cast<double>(longest));
  const Chart chart(legend.text(), 72, 1.6F * longest);
  chart.area(times, color::kAccent);
  chart.legend(0, legend.text(), color::kMuted);
}

Line megabytes(std::size_t bytes) { return Line("%.2f MB", static_cast<double>(bytes) / 1e6); }

}  // namespace

bool kernelPlot(KernelProbe& probe, const KernelProbe::Blur& blur) {
  const bool busy = probe.update(blur);
  const KernelProfile& profile = probe.profile();
  heading("The real kernel");
  if (profile.measured.empty()) return busy;

  const float peak = std::max(std::ranges::max(profile.measured), std::ranges::max(profile.gaussian));
  const Chart chart("The measured kernel against a Gaussian", 150, 1.05F * peak);
  chart.area(profile.measured, color::kAccent);
  chart.curve(profile.gaussian, color::kWarm);
  chart.legend(0, "Measured", color::kAccent);
  chart.legend(1, "Gaussian", color::kWarm);
  if (blur.settings.kernel == Kernel::gaussian) {
    figure("Asked σ", Line("%.2f px", static_cast<double>(std::min(blur.sigma, probe.widestSigma()))));
  }
  figure("Measured σ", Line("%.2f px", static_cast<double>(profile.sigma)));
  figure("Shift", Line("%.2f px", static_cast<double>(std::abs(profile.shift))));
  note("A step through the real passes, in device pixels.");
  return busy;
}

void costReadout(const Watch& watch) {
  heading("Frame times");
  timeChart("Between frames", watch.frameIntervals);
  timeChart("CPU, planning and submitting", watch.submitTimes);

  heading("Last frame");
  figure("Grabs", Line("%llu", watch.lastFrame.grabs));
  figure("Blur passes", Line("%llu", watch.lastFrame.blurPasses));
  figure("Draw calls", Line("%llu", watch.lastFrame.drawCalls));
  figure("Pixels", Line("%d × %d", watch.window.x, watch.window.y));

  heading("Memory");
  figure("Grab and blur targets", megabytes(watch.stats.textureBytes));
  figure("One copy of the stage", megabytes(gl::TargetDesc{.size = watch.window}.bytes()));
  figure("Scene and built-in textures", megabytes(watch.stats.backdropBytes));
}

}  // namespace frostpane::inspector
