#pragma once

#include <array>
#include <glm/mat3x2.hpp>
#include <span>
#include <vector>

#include "frostpane/grab/source.hpp"

namespace frostpane {

/// CSS's filter functions of these names, in this order. `grayscale(g)` is a saturation of 1 - g.
struct ColorFilter {
  float saturation = 1.0F;
  float brightness = 1.0F;
  float contrast = 1.0F;
  bool operator==(const ColorFilter&) const = default;
};

/// One layer of a backdrop: a picture, a box of colour, or a group of layers.
struct BackdropLayer {
  /// In a whole backdrop, groups included.
  static constexpr std::size_t kMost = schema::kMostLayers;
  /// Groups within groups.
  static constexpr std::size_t kDeepest = schema::kDeepestGroup;

  /// Its `box` and `clip` are in the layer's own pixels. With no texture, `color` fills them.
  Picture picture;
  /// sRGB, with straight alpha.
  glm::vec4 color{0.0F};
  /// From the layer's own pixels to the window's.
  glm::mat3x2 transform{1.0F};
  /// The part of the window in which it shows.
  Box clip{glm::vec2(-INFINITY), glm::vec2(INFINITY)};
  float clipRadius = 0.0F;

  float opacity = 1.0F;
  /// Applied in turn, each with its result clamped.
  std::array<ColorFilter, schema::kMostFilters> filters{};
  /// Makes it a group, of which only `opacity` and `filters` count. They apply to these layers as one
  /// picture.
  std::vector<BackdropLayer> members;
  bool operator==(const BackdropLayer&) const = default;

  [[nodiscard]] bool filtered() const { return filters != decltype(filters){}; }
  /// It is only moved, and stretched along the window's axes.
  [[nodiscard]] bool upright() const;
  /// Window pixels to one of its own, along each of its axes.
  [[nodiscard]] glm::vec2 scale() const;
  /// The whole pixels of the window that it touches.
  [[nodiscard]] Box bounds() const;
  /// Nothing shows through it in that part of the window.
  [[nodiscard]] bool hides(const Box& part) const;
};

/// Whether there are at most `kMost` layers, in groups that are at most `kDeepest` deep.
bool withinLimits(std::span<const BackdropLayer> layers);

}  // namespace frostpane
