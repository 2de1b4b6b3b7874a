// Surveyed cards, as records for the core.

import type { CardRecord, Renderer } from "../../core/api";
import type { SurveyedCard } from "../../observe/card-survey";
import type { Placement } from "../../observe/placement";
import type { Meter } from "./meter";
import type { StainMaps } from "./stain-maps";

/** Keeps each record while its card is unchanged, which is how the renderer knows not to copy it again. */
export class CardRecords {
  readonly #meter: Meter;
  readonly #maps: StainMaps;
  #records = new WeakMap<SurveyedCard, CardRecord>();
  #sent?: readonly SurveyedCard[];
  /** The cards that the renderer has, in its order. */
  elements: readonly Element[] = [];

  constructor(meter: Meter, maps: StainMaps) {
    this.#meter = meter;
    this.#maps = maps;
  }

  /** For when a tone, a texture or the renderer has changed. */
  forget(): void {
    this.#records = new WeakMap();
    this.#sent = undefined;
  }

  /** Each card must have a placement. */
  send(cards: readonly SurveyedCard[], renderer: Renderer): void {
    if (cards === this.#sent) return;
    this.#sent = cards;
    this.elements = cards.map(({ card }) => card.element);
    renderer.setCards(cards.map((card) => this.#records.get(card) ?? this.#create(card, renderer)));
  }

  #create(surveyed: SurveyedCard, renderer: Renderer): CardRecord {
    const { matrix, width, height, radii, clip, opacity } = surveyed.placement as Placement;
    const { look, ink, background, autoInk } = surveyed.style;
    const { element } = surveyed.card;
    const record = {
      ...{
        matrix,
        width,
        height,
        radii,
        clip: clip.rect,
        clipRadius: clip.radius,
        opacity,
        look,
        ink,
        background,
      },
      tone: this.#meter.toneOf(element),
      measured: autoInk || this.#meter.isAsked(element),
      bumpTexture: this.#maps.textureFor(surveyed, "bump", renderer),
      stainTexture: this.#maps.textureFor(surveyed, "stain", renderer),
    };
    this.#records.set(surveyed, record);
    return record;
  }
}
