#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "frostpane/gl/objects.hpp"

namespace frostpane::gl {

/// Lends render targets by description, so that a steady frame makes none.
class TargetPool {
  struct Entry {
    Target target;
    bool lent = false;
    int idleFrames = 0;
  };
  struct GiveBack {
    void operator()(Entry* entry) const { entry->lent = false; }
  };

 public:
  /// A borrowed target, with whatever its last borrower left in it. It must not outlive the pool.
  class Lease {
   public:
    Lease() = default;
    explicit Lease(Entry* entry) : entry_(entry) {}
    const Target& operator*() const { return entry_->target; }
    const Target* operator->() const { return &entry_->target; }
    explicit operator bool() const { return entry_ != nullptr; }

   private:
    std::unique_ptr<Entry, GiveBack> entry_;
  };

  Lease acquire(const TargetDesc& desc);
  /// Frees targets that have long been idle, or all idle ones if this frame needed a new target.
  void endFrame();
  [[nodiscard]] std::size_t bytes() const;

 private:
  std::vector<std::unique_ptr<Entry>> entries_;
  bool grew_ = false;
};

using Lease = TargetPool::Lease;

}  // namespace frostpane::gl
