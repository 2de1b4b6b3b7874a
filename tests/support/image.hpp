#pragma once

#include <functional>
#include <glm/vec4.hpp>
#include <vector>

#include "frostpane/geometry.hpp"
#include "frostpane/gl/objects.hpp"

namespace frostpane::testing {

/// Pixels in levels of 0–255, top row first.
struct Image {
  glm::ivec2 size{0};
  std::vector<glm::vec4> pixels;

  static Image paint(glm::ivec2 size, const std::function<glm::vec4(int x, int y)>& colorAt);
  static Image read(gl::Surface surface, Rows rows = Rows::bottomFirst);
  /// Mirrored outside.
  [[nodiscard]] glm::vec4 at(int x, int y) const;
  [[nodiscard]] gl::Target upload(Rows rows = Rows::topFirst) const;
  /// The exact Gaussian blur, with mirrored edges and no rounding.
  [[nodiscard]] Image blurred(double sigma) const;
};

struct Difference {
  double largest = 0;
  double mean = 0;
  double psnr = 0;
};

/// Over red, green and blue; within `region` if one is given.
Difference difference(const Image& a, const Image& b, Box region = {});

}  // namespace frostpane::testing
