#include "frostpane/page/lookahead.hpp"

#include <vector>

namespace frostpane::page {
namespace {

void prepareOverlap(Stage& stage, Frame frame) {
  if (frame.cards.size() < 2) return;
  std::vector<Card> cards(frame.cards.begin(), frame.cards.end());
  cards.back().transform = cards.front().transform;
  frame.cards = cards;
  stage.prepare(frame);
}

void prepareOtherCompositing(Stage& stage, Frame frame) {
  if (frame.backdrop.kind != Backdrop::Kind::picture) return;
  if (Compositor::direct(frame)) {
    frame.backdrop.layers.push_back({.opacity = 0.5F});
    stage.prepare(frame);
  } else {
    stage.prepare(withLonePicture(frame));
  }
}

}  // namespace

void prepareOtherInk(Stage& stage, Frame frame) {
  if (!stage.device().compilesInParallel()) return;
  std::vector<Card> cards(frame.cards.begin(), frame.cards.end());
  frame.cards = cards;
  // The inks are mixed once the first has turned, and alike again once the last has.
  int turned = 0;
  for (Card& card : cards) {
    if (!card.measured) continue;
    card.ink = {1.0F - glm::vec3(card.ink), card.ink.a};
    if (++turned == 1) stage.prepare(frame);
  }
  if (turned > 1) stage.prepare(frame);
}

void prepareLikelyFrames(Stage& stage, const Frame& frame) {
  if (!stage.device().compilesInParallel()) return;
  prepareOtherInk(stage, frame);
  prepareOverlap(stage, frame);
  prepareOtherCompositing(stage, frame);
}

Frame withLonePicture(Frame frame) {
  frame.backdrop.layers.clear();
  frame.backdrop.picture.box = boxOfSize(frame.window);
  return frame;
}

}  // namespace frostpane::page
