#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>

#include "frostpane/schema/limits.hpp"

namespace frostpane {

/// Clamps, and gives `fallback` for NaN.
inline float clampOr(float value, float low, float high, float fallback) {
  return std::isnan(value) ? fallback : glm::clamp(value, low, high);
}

inline float clampOr(float value, schema::Range range, float fallback) {
  return clampOr(value, range.min, range.max, fallback);
}

/// An axis-aligned box, in pixels.
struct Box {
  glm::vec2 min{0.0F};
  glm::vec2 max{0.0F};

  [[nodiscard]] glm::vec2 size() const { return max - min; }
  [[nodiscard]] bool empty() const { return !(min.x < max.x && min.y < max.y); }
  [[nodiscard]] float area() const { return empty() ? 0.0F : size().x * size().y; }
  [[nodiscard]] float shorterSide() const { return glm::min(size().x, size().y); }
  [[nodiscard]] bool contains(const Box& part) const {
    return min.x <= part.min.x && min.y <= part.min.y && max.x >= part.max.x && max.y >= part.max.y;
  }
  [[nodiscard]] Box grown(float margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] Box roundedOut() const { return {glm::floor(min), glm::ceil(max)}; }
  [[nodiscard]] glm::vec4 edges() const { return {min, max}; }
  static Box fromEdges(glm::vec4 edges) { return {{edges.x, edges.y}, {edges.z, edges.w}}; }
  bool operator==(const Box&) const = default;
};

inline Box boxOfSize(glm::vec2 size) { return {glm::vec2(0.0F), size}; }

inline Box intersection(const Box& a, const Box& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

inline Box hull(const Box& a, const Box& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

/// Scales, then shifts. Takes one pixel space to another, or to texture or clip coordinates.
struct Mapping {
  glm::vec2 scale{1.0F};
  glm::vec2 shift{0.0F};

  [[nodiscard]] glm::vec2 operator()(glm::vec2 point) const { return point * scale + shift; }
  [[nodiscard]] Box operator()(const Box& box) const {
    const glm::vec2 a = (*this)(box.min);
    const glm::vec2 b = (*this)(box.max);
    return {glm::min(a, b), glm::max(a, b)};
  }
  [[nodiscard]] Mapping then(const Mapping& next) const { return {scale * next.scale, next(shift)}; }
  [[nodiscard]] Mapping inverse() const { return {1.0F / scale, -shift / scale}; }
  [[nodiscard]] glm::vec4 packed() const { return {scale, shift}; }
  bool operator==(const Mapping&) const = default;
};

/// Which edge of a picture its row 0 holds. Uploads are top first; framebuffers are usually bottom first.
enum class Rows : unsigned char { bottomFirst, topFirst };

/// Takes a box (y down) to the unit square of a texture that holds it.
inline Mapping toTexture(const Box& box, Rows rows) {
  const Mapping topFirst{1.0F / box.size(), -box.min / box.size()};
  return rows == Rows::topFirst ? topFirst : topFirst.then({{1.0F, -1.0F}, {0.0F, 1.0F}});
}

inline Mapping textureToClip() { return {glm::vec2(2.0F), glm::vec2(-1.0F)}; }

}  // namespace frostpane
