#include "gallery.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "widgets.hpp"

namespace frostpane::inspector {
namespace {

ImVec2 toIm(glm::vec2 point) { return {point.x, point.y}; }

}  // namespace

Watch::Wish Gallery::draw(Watch& watch) {
  if (watch.sheet) upload(*std::exchange(watch.sheet, std::nullopt));
  const int count = static_cast<int>(sheet_.passes.size());
  heading(Line("%d passes, in order", count).text());
  note("A blur pass draws only where cards reach; the rest of its target is left as it was.");
  turnPages();

  const float width = std::max(shareOfRow(2), 8.0F);
  const ImVec2 size(width, std::round(width * 0.6F));
  for (int number = first_; number < std::min(count, first_ + ContactSheet::kCells); ++number) {
    if (number % 2 == 1) ImGui::SameLine();
    drawPass(number, size);
  }
  return {first_, {size.x, size.y}};
}

void Gallery::upload(ContactSheet sheet) {
  if (!picture_ || picture_->desc.size != sheet.size) picture_.emplace(gl::TargetDesc{.size = sheet.size});
  glBindTexture(GL_TEXTURE_2D, picture_->texture.name());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, sheet.size.x, sheet.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  sheet.pixels.data());
  sheet.pixels = std::vector<std::uint8_t>();
  sheet_ = std::move(sheet);
}

void Gallery::turnPages() {
  const int lastPage = (static_cast<int>(sheet_.passes.size()) - 1) / ContactSheet::kCells;
  int page = first_ / ContactSheet::kCells;
  if (lastPage > 0) {
    const float width = shareOfRow(2);
    if (button("Earlier passes", width)) --page;
    ImGui::SameLine();
    if (button("Later passes", width)) ++page;
  }
  first_ = std::clamp(page, 0, lastPage) * ContactSheet::kCells;
}

void Gallery::drawPass(int number, ImVec2 size) const {
  const ContactSheet::Pass& pass = sheet_.passes[static_cast<std::size_t>(number)];
  const Line title("%d  %s", number + 1, pass.label);
  const Line texels("%d × %d", pass.target.size.x, pass.target.size.y);
  const float line = ImGui::GetFontSize();
  // A button, so that the keyboard can reach it and scroll to it.
  ImGui::Button(Line("##pass %d", number).text(), {size.x, size.y + 2 * line + px(10)});
  describeItem(Line("Pass %d: %s, %s", number + 1, pass.label, texels.text()).text());

  const glm::vec2 corner(ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(toIm(corner + glm::vec2(px(8), size.y + px(5))), color::kText, title.text());
  list.AddText(toIm(corner + glm::vec2(px(8), size.y + px(5) + line)), color::kMuted, texels.text());
  if (!picture_ || pass.cell.size.x == 0) return;

  const glm::vec2 shown = pass.cell.size;
  const glm::vec2 min = corner + glm::floor((glm::vec2(size.x, size.y) - shown) / 2.0F);
  const glm::vec2 low = glm::vec2(pass.cell.origin) / glm::vec2(sheet_.size);
  const glm::vec2 high = low + shown / glm::vec2(sheet_.size);
  list.AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{picture_->texture.name()}), toIm(min),
                toIm(min + shown), {low.x, high.y}, {high.x, low.y});
}

}  // namespace frostpane::inspector
