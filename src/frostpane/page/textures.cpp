#include "frostpane/page/textures.hpp"

#include <algorithm>

namespace frostpane::page {
namespace {

void bindWithFilter(GLuint texture, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
}

}  // namespace

GLuint Textures::create() {
  Entry& entry = entries_.emplace_back();
  entry.picture = {.texture = entry.name(), .version = ++lastVersion_};
  bindWithFilter(entry.name(), GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return entry.name();
}

void Textures::destroy(GLuint name) {
  std::erase_if(entries_, [name](const Entry& entry) { return entry.name() == name; });
}

void Textures::uploaded(GLuint name, glm::ivec2 size, Rows rows) {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry == entries_.end()) return;
  entry->picture = {.texture = name, .size = size, .rows = rows, .version = ++lastVersion_};
  if (std::exchange(entry->mipmapped, false)) bindWithFilter(name, GL_LINEAR);
}

Picture Textures::picture(GLuint name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  return entry != entries_.end() ? entry->picture : Picture{};
}

void Textures::fitTo(GLuint name, glm::vec2 shownSize) {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry == entries_.end() || entry->mipmapped || mipLevel(entry->picture.size, shownSize) == 0) return;
  bindWithFilter(name, GL_LINEAR_MIPMAP_NEAREST);
  glGenerateMipmap(GL_TEXTURE_2D);
  entry->mipmapped = true;
}

std::size_t Textures::bytes() const {
  std::size_t total = 0;
  for (const Entry& entry : entries_) {
    const std::size_t base = gl::TargetDesc{.size = entry.picture.size}.bytes();
    total += entry.mipmapped ? base + base / 3 : base;
  }
  return total;
}

}  // namespace frostpane::page
