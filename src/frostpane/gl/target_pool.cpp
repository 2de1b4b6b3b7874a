#include "frostpane/gl/target_pool.hpp"

#include <algorithm>

namespace frostpane::gl {

Lease TargetPool::acquire(const TargetDesc& desc) {
  auto found = std::find_if(entries_.begin(), entries_.end(),
                            [&](const auto& entry) { return !entry->lent && entry->target.desc == desc; });
  if (found == entries_.end()) {
    entries_.push_back(std::make_unique<Entry>(Entry{Target(desc)}));
    found = entries_.end() - 1;
  }
  (*found)->lent = true;
  (*found)->usedThisFrame = true;
  return Lease(found->get());
}

void TargetPool::endFrame() {
  std::erase_if(entries_, [](const auto& entry) { return !entry->lent && !entry->usedThisFrame; });
  for (const auto& entry : entries_) entry->usedThisFrame = false;
}

std::size_t TargetPool::bytes() const {
  std::size_t total = 0;
  for (const auto& entry : entries_) total += entry->target.desc.bytes();
  return total;
}

}  // namespace frostpane::gl
