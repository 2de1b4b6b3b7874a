// Cards merged into one body against the same cards apart, at 1080p.
#include "support/rig.hpp"
#include "timing.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kWindow{kWidth, kHeight};
constexpr float kGap = 16.0F;
constexpr float kMerge = 24.0F;

enum class Layout : unsigned char { cards, labelledCards, drops };

/// Rows and columns a gap apart, of cards the size of `cardGrid`'s, or of drops as tall as those.
std::vector<Card> closeGrid(int count, Layout layout, const Material& material) {
  const bool drops = layout == Layout::drops;
  std::vector<Card> cards = cardGrid(kWindow, count, material);
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const glm::vec2 size = drops ? glm::vec2(cards.front().size.y) : cards.front().size;
  int place = 0;
  for (Card& card : cards) {
    const glm::vec2 corner = 40.0F + glm::vec2(place % columns, place / columns) * (size + kGap);
    card = Card::at({corner, corner + size}, drops ? size.y : 16, material);
    if (layout == Layout::labelledCards) card.content[0] = {0.1F * size, glm::vec2(0.4F, 0.2F) * size};
    ++place;
  }
  return cards;
}

void addFrame(const std::string& name, const std::vector<Card>& cards) {
  addGlBenchmark("Merge/" + name, [cards](benchmark::State& state) {
    static Rig rig(detailed(kWindow, 1));
    rig.frame.backdrop.drawPicture = false;
    timeOnGl(state, [&] {
      ++rig.frame.backdrop.picture.version;
      rig.submit(cards);
    });
  });
}

void timeSchedule(benchmark::State& state) {
  Material material = presets::kFrosted;
  material.merge = kMerge;
  std::vector<Card> cards = closeGrid(static_cast<int>(state.range(0)), Layout::cards, material);
  std::vector<PlacedCard> placed;
  Schedule schedule;
  float step = 1;
  while (state.KeepRunning()) {
    // Tiles are kept while cards rest.
    step = -step;
    cards.front().transform[2].x += step;
    placed.clear();
    placeCards(cards, boxOfSize(kWindow), placed);
    schedule.build(placed, GrabMode::automatic, boxOfSize(kWindow));
  }
  state.counters["texels"] = static_cast<double>(schedule.tiles.texels().size());
}
BENCHMARK(timeSchedule)->Name("Planner/merged, one moving")->Arg(8)->Arg(64)->Arg(1000)->UseRealTime();

[[maybe_unused]] const bool kAdded = [] {
  for (auto [preset, material] :
       {std::pair{"frosted", presets::kFrosted}, {"liquid", presets::kLiquid}, {"clear", presets::kClear}}) {
    for (const auto& [what, layout] : {std::pair{" cards/", Layout::cards},
                                       {" labelled cards/", Layout::labelledCards},
                                       {" drops/", Layout::drops}}) {
      for (const int count : {8, 64}) {
        const std::string name = std::string(preset) + what + std::to_string(count);
        material.merge = 0;
        addFrame(name + "/apart", closeGrid(count, layout, material));
        material.merge = kMerge;
        addFrame(name + "/merged", closeGrid(count, layout, material));
      }
    }
  }
  return true;
}();

}  // namespace
}  // namespace frostpane::testing
