#pragma once

#include <algorithm>
#include <optional>
#include <random>

#include "frostpane/stage.hpp"
#include "support/image.hpp"

namespace frostpane::testing {

/// A stage with an off-screen output, over a picture that fills its window.
class Rig {
 public:
  explicit Rig(const Image& backdrop);

  void show(const Image& backdrop);
  /// Draws, and leaves the pixels on the GPU.
  Status submit(std::span<const Card> cards);
  Image draw(std::span<const Card> cards);
  Image draw(std::initializer_list<Card> cards) { return draw(std::span(cards.begin(), cards.size())); }
  /// A card larger than the window.
  [[nodiscard]] Card cover(const Material& material) const;
  [[nodiscard]] gl::Counters counters() const { return stage.stats().counters; }

 private:
  struct Context {
    Context();
  } context_;
  std::optional<gl::Target> picture_;
  gl::Target output_;

 public:
  Stage stage;
  Frame frame;
};

glm::vec4 grey(float level);
Image flat(glm::ivec2 size, glm::vec3 color);
/// Black left of `edge` and white from it on.
Image stepEdge(glm::ivec2 size, int edge);
/// Red is x and green is y, so a pixel tells where it was taken from.
Image coordinates(glm::ivec2 size);
/// Seeded blocks of colour at every scale, under noise.
Image detailed(glm::ivec2 size, unsigned seed);

/// The centre and σ of the slope of a blurred `stepEdge`, along one row.
struct Spread {
  double centre = 0;
  double sigma = 0;
};
Spread spreadOfEdge(const Image& image, int row);

/// `count` cards in rows and columns, covering 64% of the window.
std::vector<Card> cardGrid(glm::ivec2 window, int count, const Material& material);

/// Seeded numbers.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  float between(float low, float high) { return std::uniform_real_distribution<float>(low, high)(engine_); }
  int whole(int low, int high) { return std::uniform_int_distribution<int>(low, high)(engine_); }
  glm::vec3 color() { return {between(0, 1), between(0, 1), between(0, 1)}; }
  Box box(glm::vec2 within, float largestSide);

 private:
  std::mt19937 engine_;
};

}  // namespace frostpane::testing
