#pragma once

// What the inspector asks of its page. The other side is `Host` in web/inspector/module.ts.

#include <cstdint>

namespace frostpane::inspector::host {

/// A setting of the stage or its cards, by its name in web/inspector/settings.ts.
float read(const char* setting);
void write(const char* setting, float value);

void perform(const char* action);

/// Gives assistive technology the text of one item, and its box in the canvas's pixels.
void describe(const char* text, float left, float top, float right, float bottom, bool focused);

/// How far the pen moves after a character of the page's font, at a size in pixels.
float glyphAdvance(int character, float size);
/// Fills `width` by `height` bytes of coverage, with the pen at x = `inset` and the line centred.
void drawGlyph(int character, float size, int inset, int width, int height, std::uint8_t* coverage,
               int stride);

}  // namespace frostpane::inspector::host
