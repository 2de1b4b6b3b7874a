#include "techniques.hpp"

#include <glm/geometric.hpp>
#include <utility>

#include "median.hpp"

namespace frostpane::inspector {
namespace {

constexpr GrabName kBuffer = grabName("buffer");
constexpr std::array kTwoNames{grabName("first"), grabName("second")};

Rows rowsFor(bool topFirst) { return topFirst ? Rows::topFirst : Rows::bottomFirst; }

}  // namespace

void Techniques::apply(Stage& stage, Frame& frame, std::span<Card> cards) const {
  frame.addressing = {.position = position, .grabRows = rowsFor(grabTopFirst), .checkerboard = checkerboard};
  frame.output.rows = rowsFor(flippedProjection);
  frame.backdrop.pane = pane;
  frame.blur.tapForm = tapForm;

  if (names == Names::commandBuffer) {
    stage.attach({.name = kBuffer, .stage = bufferStage, .blur = frame.blur, .sigma = medianSigma(cards)});
  } else {
    stage.detach(kBuffer);
  }
  if (names == Names::none) return;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    cards[i].grab = names == Names::two ? kTwoNames[2 * i / cards.size()] : kBuffer;
  }
}

float medianSigma(std::span<const Card> cards) {
  std::vector<float> sigmas;
  for (const Card& card : cards) {
    const float sigma = card.material.blur * glm::length(glm::vec2(card.transform[0]));
    sigmas.push_back(clampOr(sigma, 0.0F, 4096.0F, 0.0F));
  }
  return medianOf(std::move(sigmas));
}

}  // namespace frostpane::inspector
