#pragma once

#include <array>
#include <cassert>
#include <span>

namespace frostpane::gl {

/// A list of bounded length that needs no heap.
template <typename Item, std::size_t kCapacity>
class ShortList {
 public:
  void push(const Item& item) {
    assert(size_ < kCapacity && "raise this list's capacity");
    items_[size_++] = item;
  }
  [[nodiscard]] std::span<const Item> items() const { return {items_.data(), size_}; }

 private:
  std::array<Item, kCapacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace frostpane::gl
