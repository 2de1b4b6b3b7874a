#pragma once

// Dear ImGui's widgets in the panel's look. Each also describes itself to assistive technology.

#include <array>
#include <cstdio>
#include <initializer_list>
#include <span>

#include "theme.hpp"

namespace frostpane::inspector {

/// A short line of text, formatted as by printf.
class Line {
 public:
  template <typename... Values>
  explicit Line(const char* format, Values... values) {
    static_cast<void>(std::snprintf(text_.data(), text_.size(), format, values...));
  }
  [[nodiscard]] const char* text() const { return text_.data(); }

 private:
  std::array<char, 128> text_{};
};

using Options = std::initializer_list<const char*>;

struct Range {
  float least;
  float most;
  float step;
  /// For printf.
  const char* format;
};

/// Of the item just drawn.
void describeItem(const char* text);

void heading(const char* text);
void note(const char* text);
/// A name on the left and its value on the right.
void figure(const char* name, const Line& value);

/// The width of each of `count` items that fill a row.
float shareOfRow(int count);
bool button(const char* label, float width);
bool checkbox(const char* label, bool& value);
bool slider(const char* label, float& value, const Range& range);
bool choice(const char* label, int& index, Options options, int perRow = 0);

template <typename Enum>
void enumChoice(const char* label, Enum& value, Options options, int perRow = 0) {
  int index = static_cast<int>(value);
  choice(label, index, options, perRow);
  value = static_cast<Enum>(index);
}

/// A well as wide as the panel, in which curves are drawn from 0 at the foot to `top`.
class Chart {
 public:
  Chart(const char* description, float height, float top);
  void area(std::span<const float> values, ImU32 color) const;
  void curve(std::span<const float> values, ImU32 color) const;
  /// Writes in the top left corner, on the given line.
  void legend(int line, const char* text, ImU32 color) const;

 private:
  [[nodiscard]] ImVec2 point(std::span<const float> values, std::size_t index) const;

  ImVec2 min_;
  ImVec2 max_;
  float top_;
};

}  // namespace frostpane::inspector
