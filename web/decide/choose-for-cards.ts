// Chooses for each card in paint order, since a card's glass depends on that of the cards beneath it.

import { overlaps, type Rect } from "../dom/rect";
import type { Look } from "../look/schema";
import type { SurveyedCard } from "../observe/card-survey";
import type { Placement } from "../observe/placement";
import { chooseGlass } from "./choose-glass";
import type { CardFacts, StageFacts } from "./facts";
import type { Glass } from "./glass";

export interface Choice {
  readonly surveyed: SurveyedCard;
  readonly glass: Glass;
}

const hasOptics = (look: Look): boolean =>
  look.bevel * look.refraction + look.bump + look.stain + look.highlight + look.grain > 0 ||
  look.blurEnd >= 0;

function factsOf(
  surveyed: SurveyedCard,
  placement: Placement,
  all: readonly SurveyedCard[],
  reach: Rect,
  cssGlass: Rect[],
): CardFacts {
  const { style, place, underlay } = surveyed;
  const { look } = style;
  const meets = (other: SurveyedCard) =>
    other !== surveyed && !!other.placement && overlaps(other.placement.bounds, placement.bounds);
  return {
    prefersCss: style.prefersCss,
    inSight: overlaps(placement.bounds, reach),
    reproduced: placement.exact && !(place.sortedByDepth && all.some(meets)),
    scrolls: placement.scrolls,
    withinStage: surveyed.withinStage,
    backdropKnown: surveyed.backdropKnown,
    htmlBeneath: underlay.zone ? "detail" : underlay.wash === undefined ? "none" : "wash",
    overCssGlass: cssGlass.some((range) => overlaps(range, placement.bounds)),
    takesVeil: style.childSeesBackdrop && !place.inBackdropRoot && !place.sortedByDepth && !underlay.mixes,
    hasOptics: hasOptics(look),
    tinted: look.tint[3] > 0 || look.saturation !== 1 || look.contrast > 1,
  };
}

/** Leaves out the cards that are not rendered. `reach` is the part of the stage that the canvas can cover. */
export function chooseForCards(stage: StageFacts, cards: readonly SurveyedCard[], reach: Rect): Choice[] {
  const choices = [];
  const cssGlass: Rect[] = [];
  for (const surveyed of cards) {
    const { placement } = surveyed;
    if (!placement) continue;
    const glass = chooseGlass(stage, factsOf(surveyed, placement, cards, reach, cssGlass));
    if (glass.reason && glass.reason !== "out-of-sight") cssGlass.push(placement.range);
    choices.push({ surveyed, glass });
  }
  return choices;
}
