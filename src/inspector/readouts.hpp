#pragma once

// The panel's plots and figures. The kernel is measured in the panel's GL context.

#include "watch.hpp"

namespace frostpane::inspector {

/// Returns true while a newer plot is on its way.
bool kernelPlot(KernelProbe& probe, const KernelProbe::Blur& blur);

void costReadout(const Watch& watch);

}  // namespace frostpane::inspector
