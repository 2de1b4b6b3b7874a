#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{48, 32};

// The Y row of CSS Color 4's matrix from Display P3 to XYZ, and not through the library.
double p3Luminance(glm::vec3 levels) {
  const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
  return 0.228975 * linear(levels.r / 255) + 0.691739 * linear(levels.g / 255) +
         0.079287 * linear(levels.b / 255);
}

class DisplayP3 : public ::testing::Test {
 protected:
  DisplayP3() { rig.frame.colorSpace = ColorSpace::displayP3; }
  glm::vec3 middleOf(const Card& card) { return rig.draw({card}).at(24, 16); }

  Rig rig{flat(kSize, {255, 0, 0})};
};

TEST_F(DisplayP3, ConvertsTintsAndTheBackgroundButNotThePicture) {
  EXPECT_LE(glm::distance(middleOf(rig.cover({})), glm::vec3(255, 0, 0)), 1);
  // sRGB's red is color(display-p3 0.9175 0.2003 0.1386), and its green 0.4584 0.9853 0.2983.
  EXPECT_LE(glm::distance(middleOf(rig.cover({.tint = {1, 0, 0, 1}})), glm::vec3(234, 51, 35)), 1.5);
  rig.frame.backdrop.picture = {};
  rig.frame.backdrop.background = {0, 1, 0};
  EXPECT_LE(glm::distance(middleOf(rig.cover({})), glm::vec3(117, 251, 76)), 1.5);
}

TEST_F(DisplayP3, KeepsTheContrastOverSaturatedColours) {
  Dice dice(1);
  for (int round = 0; round < 96; ++round) {
    const glm::vec3 corner(round & 1, (round >> 1) & 1, (round >> 2) & 1);
    rig.show(flat(kSize, glm::round(corner * dice.between(100, 255))));
    rig.frame.backdrop.still = round % 32 < 16;
    const bool lightInk = round % 16 < 8;
    Card card = rig.cover({.contrast = dice.between(3, 8)});
    card.ink = lightInk ? glm::vec4(1) : glm::vec4(0, 0, 0, 1);
    const double glass = p3Luminance(middleOf(card)) + 0.05;
    EXPECT_GE(lightInk ? 1.05 / glass : glass / 0.05, card.material.contrast) << "round " << round;
  }
}

TEST_F(DisplayP3, MeasuresItsOwnLuminance) {
  Card card = rig.cover({});
  card.measured = true;
  rig.draw({card});
  PendingMeasurements pending;
  rig.stage.measure(pending);
  // In sRGB these texels would have 0.2126.
  EXPECT_NEAR(pending.take().at(0).behind, p3Luminance({255, 0, 0}), 0.004);
}

}  // namespace
}  // namespace frostpane::testing
