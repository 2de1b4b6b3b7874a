// Chooses which of a stage's cards WebGL draws, and has them drawn.

import { type Choice, chooseForCards } from "../decide/choose-for-cards";
import type { StageFacts } from "../decide/facts";
import { type Glass, wantsContext } from "../decide/glass";
import { NOWHERE, sameRect } from "../dom/rect";
import type { SurveyedCard } from "../observe/card-survey";
import type { Page } from "../observe/survey";
import { isOnlyMeasured, toneBehind } from "../present/webgl/ink-tone";
import { veilCss } from "../present/webgl/veil";
import type { DrawRequest, WebGlGlass } from "../present/webgl/webgl-glass";
import type { Extras } from "./extras";

export type DrawSettings = Omit<DrawRequest, "page" | "cards">;

const NO_CHOICES = {
  cards: [] as readonly SurveyedCard[],
  reach: NOWHERE,
  choices: [] as Choice[],
  drawn: [] as Choice[],
};

export class StagePresenter {
  drawing = false;
  sceneRuns = false;
  readonly #glass: WebGlGlass;
  /** The last choices, and what they were made from. */
  #chosen = NO_CHOICES;

  constructor(glass: WebGlGlass) {
    this.#glass = glass;
  }

  /** A card will have WebGL glass once a layer under it has loaded. */
  get awaitsLayers(): boolean {
    return this.#chosen.choices.some(({ glass }) => glass.reason === "loading");
  }

  /** The same list for as long as no choice can differ. */
  chooseForCards(facts: StageFacts, glass: Glass, page: Page | undefined): readonly Choice[] {
    if (!page || glass.reason) {
      this.#chosen = NO_CHOICES;
      return NO_CHOICES.choices;
    }
    const { cards } = page;
    const reach = this.#glass.reach(page.space);
    if (cards !== this.#chosen.cards || !sameRect(reach, this.#chosen.reach)) {
      const choices = chooseForCards(facts, cards, reach);
      const drawn = choices.filter((choice) => !choice.glass.reason || isOnlyMeasured(choice));
      this.#chosen = { cards, reach, choices, drawn };
    }
    return this.#chosen.choices;
  }

  /** Draws the cards that were last chosen, and the scene. */
  present(glass: Glass, page: Page | undefined, settings: DrawSettings): void {
    const webgl = this.#glass;
    const { scene } = settings;
    const request = page && { ...settings, page, cards: this.#chosen.drawn };
    // The choices were made for this state, so one that `prepare` brings waits for the next frame.
    const wasReady = webgl.state === "ready";
    if (glass.reason === "preference" && !scene) webgl.canvas.close();
    else if (request && (scene || wantsContext(glass))) webgl.prepare(request);

    const ready = webgl.state === "ready";
    this.drawing = !!request && ready && (scene ? wasReady || glass.reason !== "loading" : !glass.reason);
    this.sceneRuns = this.drawing && !!scene?.running;
    if (request && this.drawing) webgl.draw(request);
    else webgl.hide();
  }

  extrasOf(choice: Choice): Extras {
    const veil = choice.glass.reason ? "" : veilCss(choice.surveyed);
    return { veil, tone: toneBehind(choice, this.#glass.meter) };
  }

  release(): void {
    this.#chosen = NO_CHOICES;
    this.drawing = false;
  }
}
