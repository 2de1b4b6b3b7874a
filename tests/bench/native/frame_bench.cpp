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

/// A heading at each card's top left, then lines at its other corners.
std::vector<Card> labelled(std::vector<Card> cards, std::size_t labels) {
  for (Card& card : cards) {
    for (std::size_t i = 0; i < labels; ++i) {
      const glm::vec2 corner = glm::vec2(0.1F) + glm::vec2(i / 2, i % 2) * glm::vec2(0.5F, 0.7F);
      card.content[i] = {card.size * corner, card.size * (corner + glm::vec2(0.3F, 0.1F))};
    }
  }
  return cards;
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
                                       {"liquid", presets::kLiquid},
                                       {"clear", presets::kClear}}) {
    for (const int count : {1, 8, 64, 1000}) {
      addFrame(std::string(name) + "/" + std::to_string(count), cardGrid(kWindow, count, material));
    }
  }
  addFrame("frosted, still picture/64", cardGrid(kWindow, 64, presets::kFrosted), Behind::stillPicture);
  for (const std::size_t labels : {1U, 2U, 4U}) {
    const std::string name = "frosted, " + std::to_string(labels) + " labels";
    const std::vector<Card> cards = labelled(cardGrid(kWindow, 64, presets::kFrosted), labels);
    addFrame(name + "/64", cards);
    addFrame(name + ", still picture/64", cards, Behind::stillPicture);
  }
  for (const auto& [name, change] : std::initializer_list<std::pair<std::string, void (*)(Card&)>>{
           {"dark ink", [](Card& card) { card.ink = {0, 0, 0, 1}; }},
           {"progressive", [](Card& card) { card.material.blurEnd = 0; }},
           {"magnified", [](Card& card) { card.material.magnify = 2; }},
           {"squircles", [](Card& card) { card.cornerShapes.fill(2); }}}) {
    for (const int count : {1, 64}) {
      std::vector<Card> cards = cardGrid(kWindow, count, presets::kFrosted);
      std::ranges::for_each(cards, change);
      addFrame("frosted, " + name + "/" + std::to_string(count), cards);
    }
  }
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
