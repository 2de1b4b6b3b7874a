#include "boundary.hpp"

#include <algorithm>

#include "frostpane/motion/drag.hpp"
#include "handles.hpp"
#include "records.hpp"

#ifdef __EMSCRIPTEN__
#define EXPORTED __attribute__((used, visibility("default")))
#else
#define EXPORTED
#endif

namespace frostpane::wasm {
namespace {

struct Read {
  bool isSnapshot = false;
  Readback pixels;
  PendingMeasurements measurements;
};

struct Renderer {
  Stage stage;
  Handles<Read> reads;
  // Kept for its buffers, so that measuring each frame makes no GL object.
  Read spare;
};

struct State {
  Handles<Renderer> renderers;
  Handles<Drag> drags;
  std::array<double, kNumbers> numbers{};
  std::vector<float> cardRecords;
  std::vector<Card> cards;
  std::vector<Placed> placed;
  std::vector<std::uint8_t> pixels;
  std::vector<float> measurements;
  FrameHook hook = nullptr;
};

// Never destroyed: its GL objects could outlive their context.
State& state() {
  static auto* const instance = new State;
  return *instance;
}

void answer(std::initializer_list<double> values) { std::ranges::copy(values, state().numbers.begin()); }

bool readCards(int count) {
  State& s = state();
  if (count < 0 || static_cast<std::size_t>(count) > s.cardRecords.size() / kCardFloats) return false;
  s.cards.clear();
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    s.cards.push_back(readCard(std::span(s.cardRecords).subspan(i * kCardFloats).first<kCardFloats>()));
  }
  return true;
}

std::optional<Frame> frameFor(Stage* stage, int cardCount) {
  if (stage == nullptr || !readCards(cardCount)) return std::nullopt;
  Frame frame = readFrame(state().numbers);
  frame.cards = state().cards;
  if (state().hook != nullptr) state().hook(*stage, frame, state().cards);
  return frame;
}

int runFrame(int handle, int cardCount, Status (Stage::*run)(const Frame&)) {
  Stage* stage = findStage(handle);
  const std::optional<Frame> frame = frameFor(stage, cardCount);
  return frame ? static_cast<int>((stage->*run)(*frame)) : kRefused;
}

Read* findRead(int stage, int read) {
  Renderer* renderer = state().renderers.find(stage);
  return renderer != nullptr ? renderer->reads.find(read) : nullptr;
}

Box dragBounds() { return readBox(std::span(state().numbers).first<4>()); }

int answerDrag(const Drag& drag, glm::vec2 offset) {
  answer({offset.x, offset.y, drag.resting() ? 1.0 : 0.0});
  return 0;
}

}  // namespace

void setFrameHook(FrameHook hook) { state().hook = hook; }

Stage* findStage(int handle) {
  Renderer* renderer = state().renderers.find(handle);
  return renderer != nullptr ? &renderer->stage : nullptr;
}

extern "C" {

EXPORTED float* fp_cards(int count, int floatsEach) {
  if (floatsEach != kCardFloats || count < 0 || static_cast<std::size_t>(count) > Frame::kMostCards)
    return nullptr;
  state().cardRecords.resize(static_cast<std::size_t>(std::max(count, 1)) * kCardFloats);
  return state().cardRecords.data();
}

EXPORTED double* fp_numbers() { return state().numbers.data(); }

EXPORTED int fp_stage_create() { return state().renderers.add(std::make_unique<Renderer>()); }

EXPORTED void fp_stage_destroy(int stage) { state().renderers.remove(stage); }

EXPORTED int fp_stage_draw(int stage, int cardCount) { return runFrame(stage, cardCount, &Stage::draw); }

EXPORTED int fp_stage_prepare(int stage, int cardCount) {
  return runFrame(stage, cardCount, &Stage::prepare);
}

EXPORTED int fp_stage_stats(int stage) {
  const Stage* found = findStage(stage);
  if (found == nullptr) return kRefused;
  const auto [counters, textureBytes, backdropBytes] = found->stats();
  answer({static_cast<double>(counters.frames), static_cast<double>(counters.grabs),
          static_cast<double>(counters.blurPasses), static_cast<double>(counters.drawCalls),
          static_cast<double>(textureBytes), static_cast<double>(backdropBytes),
          static_cast<double>(found->maxSize())});
  return 0;
}

EXPORTED int fp_read_snapshot(int stage, int cardCount) {
  Stage* found = findStage(stage);
  const std::optional<Frame> frame = frameFor(found, cardCount);
  auto read = std::make_unique<Read>(Read{.isSnapshot = true});
  if (!frame || found->snapshot(*frame, read->pixels) != Status::done) return 0;
  return state().renderers.find(stage)->reads.add(std::move(read));
}

EXPORTED int fp_read_measurements(int stage) {
  Renderer* renderer = state().renderers.find(stage);
  if (renderer == nullptr) return 0;
  auto read = std::make_unique<Read>(std::move(renderer->spare));
  renderer->stage.measure(read->measurements);
  return renderer->reads.add(std::move(read));
}

EXPORTED int fp_read_ready(int stage, int read) {
  const Read* found = findRead(stage, read);
  if (found == nullptr) return kRefused;
  return (found->isSnapshot ? found->pixels.ready() : found->measurements.ready()) ? 1 : 0;
}

EXPORTED const void* fp_read_take(int stage, int read) {
  State& s = state();
  Read* found = findRead(stage, read);
  s.pixels = std::vector<std::uint8_t>();
  s.measurements.clear();
  answer({0.0});
  if (found == nullptr) return nullptr;

  Renderer& renderer = *s.renderers.find(stage);
  std::span<const std::byte> result;
  if (found->isSnapshot) {
    s.pixels.resize(found->pixels.bytes());
    found->pixels.take(s.pixels);
    result = std::as_bytes(std::span(s.pixels));
  } else {
    for (const auto& [index, behind, darkest, lightest] : found->measurements.take()) {
      for (const float value : {static_cast<float>(index), behind, darkest, lightest})
        s.measurements.push_back(value);
    }
    renderer.spare = std::move(*found);
    result = std::as_bytes(std::span(s.measurements));
  }
  renderer.reads.remove(read);
  answer({static_cast<double>(result.size())});
  return result.data();
}

EXPORTED int fp_cards_extent(int cardCount) {
  State& s = state();
  if (!readCards(cardCount)) return kRefused;
  s.placed.clear();
  placeCards(s.cards, Box{}.grown(INFINITY), s.placed);
  Box drawn;
  float reach = 0.0F;
  for (const Placed& card : s.placed) {
    drawn = hull(drawn, card.drawn.grown(1.0F).roundedOut());
    // Beyond 3σ lies about a thousandth of a Gaussian.
    reach = std::max(reach, 3 * card.sigma.most + card.lensReach + card.bumpReach);
  }
  answer({drawn.min.x, drawn.min.y, drawn.max.x, drawn.max.y, reach});
  return 0;
}

EXPORTED int fp_drag_create(float x, float y, float pointerX, float pointerY, double time) {
  return state().drags.add(std::make_unique<Drag>(glm::vec2(x, y), glm::vec2(pointerX, pointerY), time));
}

EXPORTED void fp_drag_destroy(int drag) { state().drags.remove(drag); }

EXPORTED int fp_drag_follow(int drag, float pointerX, float pointerY, double time) {
  Drag* found = state().drags.find(drag);
  return found != nullptr ? answerDrag(*found, found->follow({pointerX, pointerY}, time, dragBounds()))
                          : kRefused;
}

EXPORTED int fp_drag_glide(int drag, double time) {
  Drag* found = state().drags.find(drag);
  return found != nullptr ? answerDrag(*found, found->glide(time, dragBounds())) : kRefused;
}

EXPORTED int fp_drag_release(int drag, double time) {
  Drag* found = state().drags.find(drag);
  if (found == nullptr) return kRefused;
  found->release(time);
  return 0;
}
}

}  // namespace frostpane::wasm
