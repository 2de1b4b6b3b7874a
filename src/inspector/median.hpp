#pragma once

#include <algorithm>
#include <vector>

namespace frostpane::inspector {

/// 0 for no values.
inline float medianOf(std::vector<float> values) {
  std::ranges::sort(values);
  return values.empty() ? 0.0F : values[values.size() / 2];
}

}  // namespace frostpane::inspector
