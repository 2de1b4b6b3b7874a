// WebGL draws only what is known to be reproduced. All else is CSS glass, which the browser makes right.

import { mostCards } from "../../schema/frame.json";
import type { CardFacts, StageFacts } from "./facts";
import { type Glass, OUT_OF_SIGHT, PREFERRED } from "./glass";

/** The first that applies decides. */
type Rule<Facts> = readonly [applies: (facts: Facts) => boolean, glass: Glass];

const WEBGL: Glass = { reason: null };
const UNDER_HTML: Glass = { reason: null, lightAbove: true };

const STAGE_RULES: Rule<StageFacts>[] = [
  [(stage) => stage.prefersCss, PREFERRED],
  [(stage) => stage.renderer === "old-browser", { reason: "old-browser" }],
  [(stage) => stage.tooManyCards, { reason: "limit", fix: `Keep to ${mostCards} cards a stage.` }],
  [
    (stage) => stage.backdrop === "missing",
    { reason: "no-backdrop", fix: 'Add media with slot="backdrop", or the scene attribute.' },
  ],
  [(stage) => stage.backdrop === "empty", { reason: "no-backdrop" }],
  [
    (stage) => stage.backdrop === "cross-origin",
    { reason: "cross-origin", fix: "Give the backdrop the crossorigin attribute and CORS headers." },
  ],
  [
    (stage) => stage.backdrop === "broken",
    { reason: "unreadable", fix: "Check the backdrop's src and format." },
  ],
  [(stage) => stage.backdrop === "unreadable", { reason: "unreadable" }],
  [(stage) => stage.crowded, { reason: "limit" }],
  [(stage) => !stage.reproduced, { reason: "unreadable" }],
  [(stage) => stage.backdropScrolls, { reason: "scrolling" }],
  [
    (stage) => stage.renderer === "wasm-blocked",
    { reason: "wasm-blocked", fix: "Allow 'wasm-unsafe-eval' in script-src." },
  ],
  [(stage) => stage.renderer === "no-webgl2", { reason: "no-webgl2" }],
  [(stage) => stage.renderer === "context-limit", { reason: "context-limit" }],
  [(stage) => stage.renderer === "context-lost", { reason: "context-lost" }],
  [
    (stage) => stage.renderer === "refused",
    { reason: "limit", fix: "The GPU refused a shader or the size of the canvas." },
  ],
  [(stage) => stage.overdue && stage.backdrop !== "ready", { reason: "no-backdrop" }],
  [(stage) => stage.overdue && stage.renderer !== "ready", { reason: "wasm-blocked" }],
  [(stage) => stage.backdrop !== "ready" || stage.renderer !== "ready", { reason: "loading" }],
];

/** An even colour needs no blur, so it may lie above the glass unless the glass changes colours. */
const needsVeil = (card: CardFacts): boolean =>
  card.htmlBeneath === "detail" || (card.htmlBeneath === "wash" && (card.tinted || card.hasOptics));

const CARD_RULES: Rule<CardFacts>[] = [
  [(card) => card.prefersCss, PREFERRED],
  [(card) => card.scrolls, { reason: "scrolling" }],
  [(card) => !card.reproduced, { reason: "style" }],
  [(card) => !card.withinStage, { reason: "outside-stage" }],
  [(card) => !card.inSight, OUT_OF_SIGHT],
  [(card) => !card.backdropKnown, { reason: "unreadable" }],
  [(card) => card.overCssGlass, { reason: "html" }],
  // A veil blurs the backdrop a second time, which is worth it only to keep optics that CSS glass would lose.
  [(card) => needsVeil(card) && !(card.hasOptics && card.takesVeil && !card.cssHasLens), { reason: "html" }],
  [(card) => needsVeil(card) || card.htmlUnderShadow, UNDER_HTML],
];

const firstOf = <Facts>(rules: Rule<Facts>[], facts: Facts): Glass | undefined =>
  rules.find(([applies]) => applies(facts))?.[1];

/** The glass of a stage, or of one card in it. The same answer is always the same object. */
export function chooseGlass(stage: StageFacts, card?: CardFacts): Glass {
  return firstOf(STAGE_RULES, stage) ?? (card && firstOf(CARD_RULES, card)) ?? WEBGL;
}
