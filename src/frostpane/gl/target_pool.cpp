#include "frostpane/gl/target_pool.hpp"

#include <algorithm>

namespace frostpane::gl {

Lease TargetPool::acquire(const TargetDesc& desc) {
  auto found = std::find_if(entries_.begin(), entries_.end(),
                            [&](const auto& entry) { return !entry->lent && entry->target.desc == desc; });
  if (found == entries_.end()) {
    entries_.push_back(std::make_unique<Entry>(Entry{Target(desc)}));
    found = entries_.end() - 1;
    grew_ = true;
  }
  (*found)->lent = true;
  (*found)->idleFrames = 0;
  return Lease(found->get());
}

void TargetPool::endFrame() {
  // Idle targets are kept a while, since a video may change less often than frames are drawn. A frame that
  // needed a new size frees them at once, so that a resize does not pile up old sizes.
  const int patience = std::exchange(grew_, false) ? 0 : 120;
  std::erase_if(entries_, [=](const auto& entry) { return !entry->lent && entry->idleFrames > patience; });
  for (const auto& entry : entries_) entry->idleFrames = entry->lent ? 1 : entry->idleFrames + 1;
}

std::size_t TargetPool::bytes() const {
  std::size_t total = 0;
  for (const auto& entry : entries_) total += entry->target.desc.bytes();
  return total;
}

}  // namespace frostpane::gl
