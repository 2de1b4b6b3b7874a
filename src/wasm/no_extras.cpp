#include "frostpane/extras.hpp"

constinit const bool frostpane::kWithExtras = false;
