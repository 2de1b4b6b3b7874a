#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace frostpane::wasm {

/// Owns objects under numbers that are not reused, so a stale one finds nothing.
template <typename Object>
class Handles {
 public:
  int add(std::unique_ptr<Object> object) {
    last_ = last_ % 0x3fffffff + 1;
    entries_.emplace_back(last_, std::move(object));
    return last_;
  }

  Object* find(int handle) {
    for (auto& [number, object] : entries_) {
      if (number == handle) return object.get();
    }
    return nullptr;
  }

  void remove(int handle) {
    std::erase_if(entries_, [handle](const auto& entry) { return entry.first == handle; });
  }

 private:
  std::vector<std::pair<int, std::unique_ptr<Object>>> entries_;
  int last_ = 0;
};

}  // namespace frostpane::wasm
