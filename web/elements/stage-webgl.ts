// A stage's side of the parts that are loaded on demand. Until they have loaded, each step does nothing.

import type { BackdropLayer } from "../backdrop/layer";
import type { UploadTarget } from "../backdrop/upload";
import type { Core, Stats } from "../core/api";
import type { Choice } from "../decide/choose-for-cards";
import type { RendererState, StageFacts } from "../decide/facts";
import { type Glass, wantsContext } from "../decide/glass";
import { NOWHERE, sameRect } from "../dom/rect";
import { isOldBrowser } from "../dom/support";
import type { SurveyedCard } from "../observe/card-survey";
import type { Changes } from "../observe/changes";
import type { Visibility } from "../observe/stage-observer";
import type { Page, Survey, SurveyedStage } from "../observe/survey";
import type { DrawRequest, WebGlGlass, WebGlListener } from "../present/webgl/webgl-glass";
import type { Extras } from "./card-controller";
import { isWebGlBlocked, loadedWebGl, loadWebGl } from "./webgl-loader";

const NO_STATS: Stats = {
  frames: 0,
  grabs: 0,
  blurPasses: 0,
  drawCalls: 0,
  textureBytes: 0,
  backdropBytes: 0,
};
const NO_CHOICES = {
  cards: [] as readonly SurveyedCard[],
  reach: NOWHERE,
  choices: [] as Choice[],
  drawn: [] as Choice[],
};

export class StageWebGl {
  readonly #stage: SurveyedStage;
  readonly #listener: WebGlListener;
  #ownCore: Core | null = null;
  #glass?: WebGlGlass;
  #pastStats = NO_STATS;
  #survey?: { readonly survey: Survey; readonly withCards: boolean; readonly lifetime: AbortController };
  /** The last choices, and what they were made from. */
  #chosen = NO_CHOICES;
  #drawing = false;
  #sceneRuns = false;

  constructor(stage: SurveyedStage, listener: WebGlListener) {
    this.#stage = stage;
    this.#listener = listener;
  }

  get state(): RendererState {
    if (isOldBrowser) return "old-browser";
    return isWebGlBlocked() ? "wasm-blocked" : (this.#glass?.state ?? "loading");
  }

  get possible(): boolean {
    return !["old-browser", "wasm-blocked", "no-webgl2"].includes(this.state);
  }

  get stats(): Stats {
    return this.#glass?.stats ?? { ...this.#pastStats };
  }

  get surveying(): boolean {
    return !!this.#survey;
  }

  /** The animated elements that must be read in every frame. */
  get sampled(): readonly Element[] {
    return this.#drawing ? (this.#survey?.survey.sampled ?? []) : [];
  }

  get needsFrame(): boolean {
    return this.surveying && (this.#sceneRuns || this.sampled.length > 0 || !!this.#glass?.unfinished);
  }

  get incomplete(): boolean {
    return !!this.#glass?.incomplete;
  }

  /** Surveys the page for as long as the stage is near the screen, and WebGL may draw its cards or its scene. */
  setActivity(visibility: Visibility | undefined, withCards: boolean, withScene: boolean): void {
    const active = !!visibility?.nearScreen && (withCards || (withScene && this.possible));
    if (this.#survey && (!active || withCards !== this.#survey.withCards)) {
      this.#survey.lifetime.abort();
      this.#survey = undefined;
    }
    if (active) loadWebGl(this.#listener.changed);
    const parts = loadedWebGl();
    if (active && parts) {
      this.#glass ??= new parts.WebGlGlass(
        this.#ownCore ?? parts.core,
        this.#stage.layer,
        this.#pastStats,
        this.#listener,
      );
      const lifetime = new AbortController();
      const stage = withCards ? this.#stage : { ...this.#stage, cards: undefined };
      this.#survey ??= { survey: new parts.Survey(stage, lifetime.signal), withCards, lifetime };
    }
    this.#glass?.canvas.setUrgency(active ? 1 + Number(visibility.onScreen) : 0);
  }

  /** Gives nothing while the stage is not surveyed, or has no size. */
  survey(changes: Changes, layers: readonly BackdropLayer[], fewCards: boolean): Page | undefined {
    const page = this.#survey?.survey.read(changes, layers, fewCards);
    return page?.space.width && page.space.height ? page : undefined;
  }

  watchSizes(): void {
    this.#survey?.survey.watchSizes();
  }

  /** The same list for as long as no choice can differ. */
  chooseForCards(facts: StageFacts, glass: Glass, page: Page | undefined): readonly Choice[] {
    const parts = loadedWebGl();
    if (!parts || !this.#glass || !page || glass.reason) {
      this.#chosen = NO_CHOICES;
      return NO_CHOICES.choices;
    }
    const { cards } = page;
    const reach = this.#glass.reach(page.space);
    if (cards !== this.#chosen.cards || !sameRect(reach, this.#chosen.reach)) {
      const choices = parts.chooseForCards(facts, cards, reach);
      const drawn = choices.filter((choice) => !choice.glass.reason || parts.isOnlyMeasured(choice));
      this.#chosen = { cards, reach, choices, drawn };
    }
    return this.#chosen.choices;
  }

  /** Draws the cards that were last chosen, and the scene. */
  present(glass: Glass, page: Page | undefined, settings: Omit<DrawRequest, "page" | "cards">): void {
    const webgl = this.#glass;
    const { scene } = settings;
    const request = page && { ...settings, page, cards: this.#chosen.drawn };
    // The choices were made for this state, so one that `prepare` brings waits for the next frame.
    const wasReady = webgl?.state === "ready";
    if (glass.reason === "preference" && !scene) webgl?.canvas.close();
    else if (request && (scene || wantsContext(glass))) webgl?.prepare(request);

    const ready = webgl?.state === "ready";
    this.#drawing = !!request && ready && (scene ? wasReady || glass.reason !== "loading" : !glass.reason);
    this.#sceneRuns = this.#drawing && !!scene?.running;
    if (request && this.#drawing) webgl?.draw(request);
    else webgl?.hide();
  }

  readonly extrasOf = (choice: Choice): Extras | undefined => {
    const parts = loadedWebGl();
    if (!parts || !this.#glass) return undefined;
    const veil = choice.glass.reason ? "" : parts.veilCss(choice.surveyed);
    return { veil, tone: parts.toneBehind(choice, this.#glass.meter) };
  };

  targetFor(layer: BackdropLayer): UploadTarget | undefined {
    return this.#glass?.targetFor(layer);
  }

  measureContrast(card: Element): Promise<number | undefined> | undefined {
    return this.surveying && !card.ownerDocument.hidden ? this.#glass?.measureContrast(card) : undefined;
  }

  snapshot(): Promise<ImageData> | undefined {
    return this.#drawing ? this.#glass?.snapshot() : undefined;
  }

  invalidate(): void {
    this.#glass?.invalidate();
  }

  release(): void {
    this.#glass?.canvas.close();
    this.#chosen = NO_CHOICES;
    this.#drawing = false;
  }

  useCore(core: Core | null): void {
    this.release();
    this.#pastStats = this.stats;
    this.#glass = undefined;
    this.#ownCore = core;
  }
}
