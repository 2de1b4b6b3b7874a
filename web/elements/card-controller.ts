// One card: its last style, the glass that it shows, and its mover.

import type { Tone } from "../core/api";
import { type Glass, type GlassRenderer, OUT_OF_SIGHT } from "../decide/glass";
import { scheduleFirst } from "../dom/scheduler";
import { warnOfValue } from "../dom/warnings";
import { Mover } from "../drag/mover";
import { type CardElement, type CardStyle, type ObservedCard, readCardStyle } from "../observe/card-style";
import { watchContent } from "../observe/content-watcher";
import { unlessEqual } from "../observe/restyles";
import { CardShadowDom } from "../present/css/card-shadow";
import { coatFor } from "../present/css/coat";
import { cssGlass } from "../present/css/css-glass";
import { inkCss } from "../present/ink";
import { loadedWebGl } from "./webgl-loader";

/** What the stage adds to a card that it has surveyed. */
export interface Extras {
  /** The veil's style under WebGL glass. */
  readonly veil: string;
  /** Of what lies behind the card. */
  readonly tone: Tone;
}

/** What reads a card and gives it its glass: a stage, or the page for a card that has none. */
export interface CardHome {
  readonly stage: HTMLElement | null;
  readonly renderer: GlassRenderer;
  add(card: CardController): void;
  remove(card: CardController): void;
  restyled(card: CardController): void;
  /** The card has a new offset. */
  moved(card: CardController): void;
  /** Observers report sizes after this frame's callbacks. */
  resized(cards: CardController[]): void;
  /** Resolves to nothing unless WebGL draws the card. */
  measureContrast(card: CardController): Promise<number | undefined>;
}

export class CardController implements ObservedCard {
  readonly element: CardElement;
  readonly mover: Mover;
  /** Set by `readStyle`, which a home calls before anything else. */
  style!: CardStyle;
  #home?: CardHome;
  readonly #dom: CardShadowDom;
  #holdsCards = false;
  #glass?: Glass;
  readonly #restyled = () => this.#home?.restyled(this);

  constructor(element: CardElement) {
    this.element = element;
    const moved = () => this.#home?.moved(this);
    const restyled = this.#restyled;
    // A drag changes only the card's box, but in every frame reports `translate`, and in Chromium `z-index` too.
    const isDrag = (property: string) =>
      (property === "translate" && !!(this.mover.move || this.mover.x || this.mover.y)) ||
      (property === "z-index" && this.mover.z > 0);
    this.#dom = new CardShadowDom(element, (property) => (isDrag(property) ? moved() : restyled()));
    this.mover = new Mover({
      element,
      shadow: this.shadow,
      internals: element.attachInternals(),
      stage: () => this.#home?.stage ?? null,
      core: () => loadedWebGl()?.core ?? null,
      moved,
      raised: restyled,
      beforeNextDraw: scheduleFirst,
      warn: (name, value, allowed) => warnOfValue(element, name, value, allowed),
    });
  }

  get shadow(): ShadowRoot {
    return this.#dom.root;
  }

  /** Unset while the card is out of the document. */
  get home(): CardHome | undefined {
    return this.#home;
  }

  get renderer(): GlassRenderer {
    const ofHome = this.#home?.renderer ?? "pending";
    if (this.#home && this.element.glass === "css") return "css";
    if (ofHome !== "webgl2" || this.#glass === OUT_OF_SIGHT) return ofHome;
    return this.#glass ? (this.#glass.reason ? "css" : "webgl2") : "pending";
  }

  setHome(home: CardHome | undefined): void {
    if (home !== this.#home) {
      this.#home?.remove(this);
      this.#glass = undefined;
    }
    this.#home = home;
    if (!home) watchContent(this.element, [], this.#restyled);
    home?.add(this);
  }

  applyPreset(): void {
    this.#dom.setPreset(this.element.preset, this.#holdsCards);
  }

  /** A card has been put inside this one. */
  holdCards(): void {
    if (this.#holdsCards) return;
    this.#holdsCards = true;
    this.applyPreset();
    this.#home?.restyled(this);
  }

  readStyle(): void {
    const parts: Element[] = [];
    this.style = unlessEqual(readCardStyle(this.element, this.#holdsCards, parts), this.style);
    watchContent(this.element, parts, this.#restyled);
  }

  show(glass: Glass, { veil = "", tone = 0 }: Partial<Extras> = {}): void {
    const { style } = this;
    this.#glass = glass;
    this.#dom.setGlass(glass.reason ? cssGlass(style, this.#holdsCards) : { veil }, style.transitionsFilter);
    this.#dom.setInk(inkCss(style.autoInk ? tone : 0));
  }

  async measureContrast(): Promise<number> {
    const measured = await this.#home?.measureContrast(this);
    if (measured || !this.#home) return measured ?? 1;
    const style = readCardStyle(this.element, this.#holdsCards);
    return coatFor(style, style.look.tint, false).ratio;
  }
}
