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
  // Waiting keeps the targets of a video that is slower than a drag; a resize must not pile up old sizes.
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
