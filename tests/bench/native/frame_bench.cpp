// Whole frames through the C++ interface, at 1080p.
#include "support/rig.hpp"
#include "timing.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kWindow{kWidth, kHeight};

enum class Behind : unsigned char { changingPicture, stillPicture, scene };

void addFrame(const std::string& name, const std::vector<Card>& cards,
              Behind behind = Behind::changingPicture) {
  addGlBenchmark("Frame/" + name, [cards, behind](benchmark::State& state) {
    static Rig rig(detailed(kWindow, 1));
    Backdrop& backdrop = rig.frame.backdrop;
    backdrop.kind = behind == Behind::scene ? Backdrop::Kind::scene : Backdrop::Kind::picture;
    backdrop.drawPicture = false;
    backdrop.still = behind == Behind::stillPicture;
    timeOnGl(state, [&] {
      backdrop.time += 0.016F;
      if (!backdrop.still) ++backdrop.picture.version;
      rig.submit(cards);
    });
  });
}

void timeSchedule(benchmark::State& state) {
  const std::vector<Card> cards = cardGrid(kWindow, static_cast<int>(state.range(0)), presets::kFrosted);
  std::vector<PlacedCard> placed;
  Schedule schedule;
  while (state.KeepRunning()) {
    placed.clear();
    placeCards(cards, boxOfSize(kWindow), placed);
    schedule.build(placed, GrabMode::automatic, boxOfSize(kWindow));
  }
}
BENCHMARK(timeSchedule)->Name("Planner/cards")->Arg(8)->Arg(1000)->UseRealTime();

}  // namespace

void addFrameBenchmarks() {
  addFrame("no cards", {});
  for (const auto& [name, material] : {std::pair{"plain", Material{.blur = 24}},
                                       {"frosted", presets::kFrosted},
                                       {"liquid", presets::kLiquid}}) {
    for (const int count : {1, 8, 64, 1000}) {
      addFrame(std::string(name) + "/" + std::to_string(count), cardGrid(kWindow, count, material));
    }
  }
  addFrame("frosted, still picture/64", cardGrid(kWindow, 64, presets::kFrosted), Behind::stillPicture);
  addFrame("scene/0", {}, Behind::scene);
  addFrame("scene, frosted/64", cardGrid(kWindow, 64, presets::kFrosted), Behind::scene);

  std::vector<Card> cards = cardGrid(kWindow, 64, {});
  Dice dice(1);
  for (Card& card : cards) card.material.blur = dice.between(4, 100);
  addFrame("mixed sigma/64", cards);
  cards.resize(16);
  for (Card& card : cards) {
    const glm::vec2 corner{dice.between(500, 800), dice.between(300, 500)};
    card = Card::at({corner, corner + glm::vec2(420, 280)}, 16, presets::kFrosted);
  }
  addFrame("pile/16", cards);
}

}  // namespace frostpane::testing
