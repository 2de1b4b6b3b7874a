#pragma once

namespace frostpane {

/// Whether command buffers and the scene's pane work. The elements cannot ask for either, so their module
/// defines this as false, and link-time optimisation drops that code from their bundle.
extern constinit const bool kWithExtras;

}  // namespace frostpane
