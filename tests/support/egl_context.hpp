#pragma once

namespace frostpane::testing {

/// Makes a windowless OpenGL ES 3 context current for the rest of the process. Aborts if there is none.
void useEglContext();

}  // namespace frostpane::testing
