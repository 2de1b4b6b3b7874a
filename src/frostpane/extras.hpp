#pragma once

namespace frostpane {

/// Whether command buffers, the scene's pane and the device's observer work. The elements cannot ask for
/// them, so their module defines this as false, and link-time optimisation drops that code from their bundle.
extern constinit const bool kWithExtras;

}  // namespace frostpane
