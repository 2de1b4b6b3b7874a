// A card's own reasons for CSS glass, which matter only where its stage has WebGL.

import { chooseGlass, firstOf, type Rule } from "./choose-glass";
import type { CardFacts, StageFacts } from "./facts";
import { type Glass, OUT_OF_SIGHT, PREFERRED } from "./glass";

const UNDER_HTML: Glass = { reason: null, lightAbove: true };

/** An even colour needs no blur, so it may lie above the glass unless the glass changes colours. */
const needsVeil = (card: CardFacts): boolean =>
  card.htmlBeneath === "detail" || (card.htmlBeneath === "wash" && (card.tinted || card.hasOptics));

const CARD_RULES: Rule<CardFacts>[] = [
  [(card) => card.prefersCss, PREFERRED],
  [(card) => card.scrolls, { reason: "scrolling" }],
  [(card) => !card.reproduced, { reason: "style" }],
  [(card) => !card.withinStage, { reason: "outside-stage" }],
  [(card) => !card.inSight, OUT_OF_SIGHT],
  [(card) => card.backdrop === "loading", { reason: "loading" }],
  [(card) => card.backdrop === "scrolling", { reason: "scrolling" }],
  [(card) => card.backdrop === "cross-origin", { reason: "cross-origin" }],
  [(card) => card.backdrop !== "ready", { reason: "unreadable" }],
  [(card) => card.overCssGlass, { reason: "html" }],
  // A veil blurs the backdrop a second time, which is worth it only to keep optics that CSS glass would lose.
  [(card) => needsVeil(card) && !(card.hasOptics && card.takesVeil && !card.cssHasLens), { reason: "html" }],
  [(card) => needsVeil(card) || card.htmlUnderShadow, UNDER_HTML],
];

/** The same answer is always the same object. */
export function chooseCardGlass(stage: StageFacts, card: CardFacts): Glass {
  const glass = chooseGlass(stage);
  return glass.reason ? glass : (firstOf(CARD_RULES, card) ?? glass);
}
