#include "frostpane/extras.hpp"

// Alone in its file, so that the linker takes it only for a program that has no definition of its own.
constinit const bool frostpane::kWithExtras = true;
