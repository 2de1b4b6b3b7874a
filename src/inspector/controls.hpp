#pragma once

// The pages of choices. Those that the elements offer go through the elements.

#include "techniques.hpp"

namespace frostpane::inspector {

void grabControls(Techniques& techniques);
void blurControls(Techniques& techniques);
void glassControls();

}  // namespace frostpane::inspector
