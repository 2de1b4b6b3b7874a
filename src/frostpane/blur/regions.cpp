#include "frostpane/blur/regions.hpp"

#include <limits>

namespace frostpane {

Regions Regions::covering(std::span<const Box> boxes, float margin) {
  Regions regions;
  for (const Box& box : boxes) regions.add(box.grown(margin));
  float area = 0.0F;
  for (const Box& box : regions.boxes()) area += box.area();
  if (regions.count_ > 1 && area >= regions.hull().area()) {
    regions.boxes_[0] = regions.hull();
    regions.count_ = 1;
  }
  return regions;
}

Box Regions::hull() const {
  Box all;
  for (const Box& box : boxes()) all = frostpane::hull(all, box);
  return all;
}

void Regions::add(const Box& box) {
  std::size_t best = 0;
  float leastWaste = std::numeric_limits<float>::infinity();
  for (std::size_t i = 0; i < count_; ++i) {
    const float waste = frostpane::hull(boxes_[i], box).area() - boxes_[i].area() - box.area();
    if (waste < leastWaste) {
      leastWaste = waste;
      best = i;
    }
  }
  if (leastWaste <= 0 || count_ == kMost) {
    boxes_[best] = frostpane::hull(boxes_[best], box);
  } else {
    boxes_[count_++] = box;
  }
}

}  // namespace frostpane
