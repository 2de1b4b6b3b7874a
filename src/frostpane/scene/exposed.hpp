#pragma once

#include <vector>

#include "frostpane/glass/schedule.hpp"

namespace frostpane {

/// At most `most` boxes that hold every pixel of `area` which the lowest layer of glass will not replace.
std::vector<Box> exposedParts(const Box& area, const Schedule& schedule, std::size_t most);

}  // namespace frostpane
