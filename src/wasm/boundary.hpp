#pragma once

// The C boundary between web/core and the library. It trusts nothing: objects cross as handles, numbers as
// records in buffers that this side owns, and every call checks what it is given.

#include <cstdint>
#include <span>

#include "frostpane/stage.hpp"

namespace frostpane::wasm {

/// Lets another part of the module, such as the inspector, change each frame before it is drawn.
using FrameHook = void (*)(Stage& stage, Frame& frame, std::span<Card> cards);
void setFrameHook(FrameHook hook);

/// Null for a handle that is not a live stage.
Stage* findStage(int handle);

/// The length of the buffer of numbers.
constexpr int kNumbers = 32;
/// What a call answers when a handle or a count is wrong. Other answers are a `Status`.
constexpr int kRefused = -1;

}  // namespace frostpane::wasm

extern "C" {

/// Room for `count` card records, or null above the limit or for another length of record. It lasts until
/// the next call.
float* fp_cards(int count, int floatsEach);
/// Carries a frame's record in, and results out.
double* fp_numbers();

/// A stage needs its GL context current for every call.
int fp_stage_create();
void fp_stage_destroy(int stage);
/// Reads the frame from the numbers and the cards from their records.
int fp_stage_draw(int stage, int cardCount);
int fp_stage_prepare(int stage, int cardCount);
/// Writes frames, grabs, blur passes, draw calls, texture bytes, backdrop bytes and the largest size.
int fp_stage_stats(int stage);

/// Each starts a read from the GPU and gives its handle, or 0. A read ends with its stage.
int fp_read_snapshot(int stage, int cardCount);
int fp_read_measurements(int stage);
/// 1 once it can be taken with no wait.
int fp_read_ready(int stage, int read);
/// Ends the read, and writes the result's length in bytes to the numbers. A snapshot is RGBA from the top
/// row; a measurement is four floats. The result lasts until the next take, even one of no read.
const void* fp_read_take(int stage, int read);

/// Writes the left, top, right and bottom of all that the cards draw, then how far they see.
int fp_cards_extent(int cardCount);

int fp_drag_create(float x, float y, float pointerX, float pointerY, double time);
void fp_drag_destroy(int drag);
/// Bounds are the first four numbers. Each writes x, y and whether the card rests in their place.
int fp_drag_follow(int drag, float pointerX, float pointerY, double time);
int fp_drag_glide(int drag, double time);
int fp_drag_release(int drag, double time);
}
