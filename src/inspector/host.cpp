#include "host.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS_DEPS(inspector, "$UTF8ToString");
EM_JS(float, hostRead, (const char* name), { return Module["host"].read(UTF8ToString(name)); });
EM_JS(void, hostWrite, (const char* name, float value), { Module["host"].write(UTF8ToString(name), value); });
EM_JS(void, hostPerform, (const char* name), { Module["host"].perform(UTF8ToString(name)); });
EM_JS(void, hostDescribe, (const char* text, float left, float top, float right, float bottom, bool focused), {
  Module["host"].describe(UTF8ToString(text), [left, top, right, bottom], !!focused);
});
EM_JS(float, hostGlyphAdvance, (int character, float size), { return Module["host"].glyphAdvance(character, size); });
EM_JS(void, hostDrawGlyph, (int character, float size, int inset, int width, int height, void* to, int stride), {
  Module["host"].drawGlyph(character, size, { inset, width, height, stride }, HEAPU8.subarray(to));
});
// clang-format on

namespace frostpane::inspector::host {

float read(const char* setting) { return hostRead(setting); }
void write(const char* setting, float value) { hostWrite(setting, value); }
void perform(const char* action) { hostPerform(action); }

void describe(const char* text, float left, float top, float right, float bottom, bool focused) {
  hostDescribe(text, left, top, right, bottom, focused);
}

float glyphAdvance(int character, float size) { return hostGlyphAdvance(character, size); }

void drawGlyph(int character, float size, int inset, int width, int height, std::uint8_t* coverage,
               int stride) {
  hostDrawGlyph(character, size, inset, width, height, coverage, stride);
}

}  // namespace frostpane::inspector::host
