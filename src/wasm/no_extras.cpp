#include "frostpane/extras.hpp"

const bool frostpane::kWithExtras = false;
