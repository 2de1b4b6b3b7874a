// WebGL draws only what is known to be reproduced. All else is CSS glass, which the browser makes right.

import { mostCards } from "../../schema/frame.json";
import type { StageFacts } from "./facts";
import { type Glass, PREFERRED } from "./glass";

/** The first that applies decides. */
export type Rule<Facts> = readonly [applies: (facts: Facts) => boolean, glass: Glass];

const WEBGL: Glass = { reason: null };

const STAGE_RULES: Rule<StageFacts>[] = [
  [(stage) => stage.prefersCss, PREFERRED],
  [(stage) => stage.renderer === "old-browser", { reason: "old-browser" }],
  [(stage) => stage.tooManyCards, { reason: "limit", fix: `Keep to ${mostCards} cards a stage.` }],
  [
    (stage) => stage.backdrop === "missing",
    { reason: "no-backdrop", fix: 'Add a child with slot="backdrop", a background or the scene attribute.' },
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
  [(stage) => stage.renderer === "no-webgl2", { reason: "no-webgl2" }],
  [(stage) => stage.renderer === "context-lost", { reason: "context-lost" }],
  [(stage) => stage.backdrop === "unreadable", { reason: "unreadable" }],
  [(stage) => stage.crowded, { reason: "limit" }],
  [(stage) => !stage.reproduced, { reason: "unreadable" }],
  [(stage) => stage.backdrop === "scrolling", { reason: "scrolling" }],
  [
    (stage) => stage.renderer === "wasm-blocked",
    { reason: "wasm-blocked", fix: "Allow 'wasm-unsafe-eval' in script-src." },
  ],
  [(stage) => stage.renderer === "context-limit", { reason: "context-limit" }],
  [
    (stage) => stage.renderer === "refused",
    { reason: "limit", fix: "The GPU refused a shader or the size of the canvas." },
  ],
  [(stage) => stage.overdue && stage.backdrop !== "ready", { reason: "no-backdrop" }],
  [(stage) => stage.overdue && stage.renderer !== "ready", { reason: "wasm-blocked" }],
  [(stage) => stage.backdrop !== "ready" || stage.renderer !== "ready", { reason: "loading" }],
];

export const firstOf = <Facts>(rules: Rule<Facts>[], facts: Facts): Glass | undefined =>
  rules.find(([applies]) => applies(facts))?.[1];

/** The glass of a stage. The same answer is always the same object. */
export const chooseGlass = (stage: StageFacts): Glass => firstOf(STAGE_RULES, stage) ?? WEBGL;
