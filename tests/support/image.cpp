#include "support/image.hpp"

#include <cmath>
#include <glm/gtc/type_precision.hpp>

namespace frostpane::testing {
namespace {

int mirror(int index, int size) {
  const int folded = ((index % (2 * size)) + 2 * size) % (2 * size);
  return folded < size ? folded : 2 * size - 1 - folded;
}

std::size_t indexOf(glm::ivec2 size, int x, int y, Rows rows = Rows::topFirst) {
  const auto row = static_cast<std::size_t>(rows == Rows::topFirst ? y : size.y - 1 - y);
  return row * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
}

Image blurRowsAndTranspose(const Image& image, const std::vector<float>& weights) {
  const int radius = static_cast<int>(weights.size() / 2);
  return Image::paint({image.size.y, image.size.x}, [&](int y, int x) {
    glm::vec4 sum(0.0F);
    const bool inside = x >= radius && x + radius < image.size.x;
    int from = x - radius;
    for (const float weight : weights) {
      sum += weight * image.pixels[indexOf(image.size, inside ? from : mirror(from, image.size.x), y)];
      ++from;
    }
    return sum;
  });
}

}  // namespace

Image Image::paint(glm::ivec2 size, const std::function<glm::vec4(int x, int y)>& colorAt) {
  Image image{size, {}};
  image.pixels.reserve(indexOf(size, 0, size.y));
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image.pixels.push_back(colorAt(x, y));
  }
  return image;
}

Image Image::read(gl::Surface surface, Rows rows) {
  std::vector<glm::u8vec4> bytes(indexOf(surface.size, 0, surface.size.y));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, surface.framebuffer);
  glReadPixels(0, 0, surface.size.x, surface.size.y, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
  return paint(surface.size,
               [&](int x, int y) { return glm::vec4(bytes[indexOf(surface.size, x, y, rows)]); });
}

glm::vec4 Image::at(int x, int y) const {
  return pixels[indexOf(size, mirror(x, size.x), mirror(y, size.y))];
}

gl::Target Image::upload(Rows rows) const {
  std::vector<glm::u8vec4> bytes(pixels.size());
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) bytes[indexOf(size, x, y, rows)] = glm::round(at(x, y));
  }
  gl::Target target({.size = size});
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
  return target;
}

Image Image::blurred(double sigma) const {
  if (sigma == 0) return *this;
  const int radius = static_cast<int>(std::ceil(4.5 * sigma));
  std::vector<float> weights;
  float total = 0;
  for (int offset = -radius; offset <= radius; ++offset) {
    total += weights.emplace_back(std::exp(-offset * offset / (2 * sigma * sigma)));
  }
  for (float& weight : weights) weight /= total;
  return blurRowsAndTranspose(blurRowsAndTranspose(*this, weights), weights);
}

Difference difference(const Image& a, const Image& b, Box region) {
  if (region.empty()) region = boxOfSize(a.size);
  const glm::ivec2 low = region.min;
  const glm::ivec2 high = region.max;
  Difference result;
  double squares = 0;
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) {
      const glm::vec4 error = glm::abs(a.at(x, y) - b.at(x, y));
      for (const double channel : {error.r, error.g, error.b}) {
        result.largest = std::max(result.largest, channel);
        result.mean += channel;
        squares += channel * channel;
      }
    }
  }
  const double samples = 3.0 * region.area();
  result.mean /= samples;
  result.psnr = 10 * std::log10(255.0 * 255.0 * samples / std::max(squares, 1e-9));
  return result;
}

}  // namespace frostpane::testing
