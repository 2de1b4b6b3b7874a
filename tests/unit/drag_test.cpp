#include "frostpane/motion/drag.hpp"

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr Box kRoom{{-1000, -1000}, {1000, 1000}};

// Moves right at `speed` pixels a millisecond until time 160.
Drag swipe(float speed, const Box& bounds = kRoom) {
  Drag drag({0, 0}, {50, 50}, 0);
  for (int time = 16; time <= 160; time += 16)
    drag.follow({50 + speed * static_cast<float>(time), 50}, time, bounds);
  return drag;
}

TEST(Drag, KeepsTheGrabbedPointUnderThePointerWithinBounds) {
  Dice dice(1);
  Drag drag({10, 20}, {100, 100}, 0);
  for (int i = 1; i < 1000; ++i) {
    const Box bounds = dice.box({600, 600}, 500);
    const glm::vec2 pointer{dice.between(-100, 800), dice.between(-100, 800)};
    ASSERT_EQ(drag.follow(pointer, i, bounds),
              glm::clamp(pointer - glm::vec2(90, 80), bounds.min, bounds.max));
  }
}

TEST(Drag, GlidesOnAndSlowsToRest) {
  Drag drag = swipe(1);
  drag.release(160);
  float before = 160;
  float stride = 16;
  for (int time = 176; !drag.resting(); time += 16) {
    ASSERT_LT(time, 600);
    const float now = drag.glide(time, kRoom).x;
    ASSERT_GE(now, before);
    ASSERT_LE(now - before, stride);
    stride = now - std::exchange(before, now);
  }
  EXPECT_NEAR(before, 160 + 0.7 * 110, 0.1);
}

TEST(Drag, TheGlideStopsAtTheBounds) {
  const Box bounds{{0, 0}, {170, 0}};
  Drag drag = swipe(1, bounds);
  drag.release(160);
  EXPECT_EQ(drag.glide(220, bounds), glm::vec2(170, 0));
  EXPECT_TRUE(drag.resting());
}

TEST(Drag, ASlowOrPausedHandThrowsNothing) {
  for (const auto& [speed, releaseTime] : {std::pair{0.25F, 160}, {2.0F, 300}}) {
    Drag drag = swipe(speed);
    drag.release(releaseTime);
    EXPECT_TRUE(drag.resting());
    EXPECT_EQ(drag.glide(1000, kRoom), glm::vec2(160 * speed, 0));
  }
}

TEST(Drag, IgnoresWhatIsNotFinite) {
  Drag drag = swipe(1);
  EXPECT_EQ(drag.follow({NAN, 0}, 170, kRoom), glm::vec2(160, 0));
  EXPECT_EQ(drag.follow({0, 0}, INFINITY, kRoom), glm::vec2(160, 0));
  drag.release(NAN);
  EXPECT_EQ(drag.glide(NAN, Box{}.grown(NAN)), glm::vec2(160, 0));
}

}  // namespace
}  // namespace frostpane::testing
