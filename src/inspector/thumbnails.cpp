#include "thumbnails.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace frostpane::inspector {
namespace {

constexpr glm::ivec2 kGrid(ContactSheet::kColumns, ContactSheet::kCells / ContactSheet::kColumns);

// Raw GL, so that the stage's counters and observer see nothing of it.
void stretch(gl::Surface from, GLuint to, gl::PixelRect rect) {
  const glm::ivec2 end = rect.origin + rect.size;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, from.size.x, from.size.y, rect.origin.x, rect.origin.y, end.x, end.y,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

}  // namespace

void Thumbnails::begin(gl::Device& device, int first, glm::ivec2 cellSize) {
  if (cellSize != cellSize_) {
    target_.emplace(gl::TargetDesc{.size = cellSize * kGrid});
    steps_.clear();
    for (const int scale : {4, 2}) steps_.emplace_back(gl::TargetDesc{.size = cellSize * scale});
  }
  sheet_ = {.size = {cellSize.x * kGrid.x, 1}};
  first_ = first;
  cellSize_ = cellSize;
  device.observer = {[](void* self, const char* label, gl::Surface target) {
                       static_cast<Thumbnails*>(self)->add(label, target);
                     },
                     this};
}

void Thumbnails::end(gl::Device& device) {
  device.observer = {};
  if (target_) readback_.start(target_->surface(), {.size = sheet_.size});
}

std::optional<ContactSheet> Thumbnails::take() {
  if (!readback_.ready()) return std::nullopt;
  sheet_.pixels.resize(readback_.bytes());
  readback_.take(sheet_.pixels);
  return std::exchange(sheet_, {});
}

void Thumbnails::add(const char* label, gl::Surface target) {
  std::vector<ContactSheet::Pass>& passes = sheet_.passes;
  // Draws that go on with the same work, such as the meshes of one stage of the scene, share a picture.
  if (passes.empty() || passes.back().target != target || std::string_view(passes.back().label) != label) {
    passes.push_back({label, target});
  }
  const int cell = static_cast<int>(passes.size()) - 1 - first_;
  if (cell < 0 || cell >= ContactSheet::kCells) return;

  const glm::vec2 fit = glm::vec2(cellSize_) / glm::vec2(target.size);
  const glm::ivec2 origin = glm::ivec2(cell % kGrid.x, cell / kGrid.x) * cellSize_;
  passes.back().cell = {origin, glm::max(glm::vec2(target.size) * std::min(fit.x, fit.y), 1.0F)};
  sheet_.size.y = origin.y + cellSize_.y;
  shrink(target, passes.back().cell);
}

// One bilinear tap would skip most pixels of a large target, so it is halved on the way.
void Thumbnails::shrink(gl::Surface from, gl::PixelRect cell) const {
  for (const gl::Target& step : steps_) {
    const glm::ivec2 size = cell.size * (step.desc.size / cellSize_);
    if (size.x >= from.size.x) continue;
    stretch(from, step.framebuffer.name(), {.size = size});
    from = {step.framebuffer.name(), size};
  }
  if (target_) stretch(from, target_->framebuffer.name(), cell);
}

}  // namespace frostpane::inspector
