#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{96, 64};

Card randomCard(Dice& dice) {
  constexpr std::array kLooks{presets::kFrosted,
                              presets::kPlain,
                              presets::kLiquid,
                              presets::kStained,
                              Material{.blur = 0},
                              Material{.blur = 1},
                              Material{.blur = 0, .blurEnd = 12}};
  Card card =
      Card::at(dice.box(kSize, 60), 6, kLooks[static_cast<std::size_t>(dice.whole(0, kLooks.size() - 1))]);
  card.measured = dice.whole(0, 4) == 0;
  if (dice.whole(0, 4) == 0) card.ink = {0, 0, 0, 1};
  if (dice.whole(0, 4) == 0) card.clip = dice.box(kSize, 90);
  if (dice.whole(0, 4) == 0) card.grab = grabName("buffer");
  return card;
}

// Each round has a stage of its own, so that no program is there from an earlier frame.
TEST(Prepare, CompilesAllThatADrawNeedsBeforeThereIsATexture) {
  const Image backdrop = detailed(kSize, 1);
  Dice dice(1);
  for (int round = 0; round < 36; ++round) {
    Rig rig(backdrop);
    Frame& frame = rig.frame;
    frame.backdrop.kind = static_cast<Backdrop::Kind>(round % 3);
    frame.blur.kernel = round % 4 == 0 ? static_cast<Kernel>(dice.whole(1, 2)) : Kernel::gaussian;
    frame.grab = static_cast<GrabMode>(dice.whole(0, 2));
    for (bool* option :
         {&frame.backdrop.still, &frame.backdrop.drawPicture, &frame.backdrop.picture.opaque}) {
      *option = dice.whole(0, 1) == 0;
    }
    if (dice.whole(0, 2) == 0) frame.output.rows = Rows::topFirst;
    if (dice.whole(0, 3) == 0) rig.stage.attach({.name = grabName("buffer")});
    std::vector<Card> cards(static_cast<std::size_t>(dice.whole(1, 3)));
    std::ranges::generate(cards, [&dice] { return randomCard(dice); });

    Frame early = frame;
    early.cards = cards;
    early.backdrop.picture.texture = 0;
    early.backdrop.picture.size = {0, 0};
    while (rig.stage.prepare(early) == Status::compiling) glFinish();
    const std::size_t programs = rig.stage.device().programCount();
    ASSERT_EQ(rig.counters().drawCalls + rig.counters().frames + rig.stage.stats().textureBytes, 0);
    ASSERT_EQ(rig.submit(cards), Status::done);
    ASSERT_EQ(rig.stage.device().programCount(), programs) << "round " << round;
  }
}

TEST(Prepare, CompilesNoMoreThanADrawNeeds) {
  const std::vector<Card> cards = cardGrid(kSize, 2, presets::kFrosted);
  Rig prepared(detailed(kSize, 1));
  Rig drawn(detailed(kSize, 1));
  prepared.frame.cards = cards;
  prepared.stage.prepare(prepared.frame);
  drawn.submit(cards);
  EXPECT_EQ(prepared.stage.device().programCount(), drawn.stage.device().programCount());
}

}  // namespace
}  // namespace frostpane::testing
