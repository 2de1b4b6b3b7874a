// Carries an arrangement of cards from one window size to another.

import type { FrostCard } from "frostpane";
import { area, clamp, intersect, overlaps, type Point, type Rect } from "../../dom/rect";

/** Where a card was put, and in what room. */
export interface Setting {
  /** The card whose laid-out centre was nearest, so that two swapped cards stay swapped when a grid reflows. */
  anchor: string;
  /** Of the stage. */
  width: number;
  height: number;
  /** The percentage of another card that this one hid, or had hidden. */
  overlap: number;
}

/** `x` and `y` count from the anchor's laid-out centre. With no setting they are the card's own. */
export interface Place extends Point {
  z: number;
  setting?: Setting;
}

/** By the cards' ids. */
export type Places = Record<string, Place>;

interface Item {
  box: Rect;
  z: number;
  /** The percentage that it may hide, or have hidden. */
  allowed: number;
  isBar?: boolean;
}

/** A card that is hidden by more than this percentage is hard to find and to grab. */
const MOST_OVERLAP = 75;
/** Sizes do not all change in proportion, so an overlap may grow by this percentage. */
const OVERLAP_SLACK = 3;
/** A bar is all controls, so a part of it that is hidden counts for more. */
const BAR_WEIGHT = 3;
/** Between the positions that are tried, in pixels. */
const STEP = 8;

/** Where the page laid it out, whatever its `x` and `y`. */
const homeOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Rect => ({
  x: offsetLeft,
  y: offsetTop,
  width: offsetWidth,
  height: offsetHeight,
});
const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: Math.round(x + width / 2),
  y: Math.round(y + height / 2),
});
const shifted = (box: Rect, { x, y }: Point): Rect => ({ ...box, x: box.x + x, y: box.y + y });
const from = (origin: Point, { x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The percentage of the lower that the upper hides. */
function overlapOf(a: Item, b: Item): number {
  if (!overlaps(a.box, b.box)) return 0;
  const lower = a.z < b.z ? a : b;
  return ((lower.isBar ? BAR_WEIGHT : 1) * 100 * area(intersect(a.box, b.box))) / area(lower.box);
}

const fitsAmong = (item: Item, others: Item[]): boolean =>
  others.every((other) => overlapOf(item, other) <= Math.max(item.allowed, other.allowed));

export class Arrangement {
  readonly #stage: HTMLElement;
  readonly #cards: FrostCard[];
  readonly #bars: HTMLElement[];

  /** The stage is the offset parent of the cards, and of the `bars` that they should leave clear. */
  constructor(stage: HTMLElement, cards: FrostCard[], bars: HTMLElement[]) {
    this.#stage = stage;
    this.#cards = cards;
    this.#bars = bars;
  }

  /** Calls back after each move or raise, with a function that gives the card's new place from the `known` ones. */
  onChange(listener: (id: string, place: (known: Places) => Place, moved: boolean) => void): void {
    for (const card of this.#cards) {
      card.addEventListener("frost-moveend", () => listener(card.id, () => this.#placeOf(card), true));
      // The card may be shown away from its place, which a raise must not replace.
      const raised = (known: Places) => ({ ...(known[card.id] ?? { x: 0, y: 0 }), z: card.z });
      card.addEventListener("frost-raise", () => listener(card.id, raised, false));
    }
  }

  /** Calls back whenever the stage has a new size. */
  onResize(listener: () => void): void {
    new ResizeObserver(listener).observe(this.#stage);
  }

  /** Shows the places, or the nearest in which every card can be seen. Says whether all had room as they were. */
  show(places: Places): boolean {
    const wanted = this.#cards.map((card) => this.#wanted(card, places[card.id]));
    const settled = [...this.#barItems(), ...wanted.filter(({ stays }) => stays)];
    const loose = wanted.filter(({ stays }) => !stays).sort((a, b) => a.z - b.z);
    let hadRoom = true;
    for (const item of loose) {
      if (!fitsAmong(item, settled)) {
        hadRoom = false;
        const box = this.#nearestRoom(item, settled);
        if (!box) {
          // The page's own layout has room for all.
          for (const each of loose) each.offset = { x: 0, y: 0 };
          break;
        }
        Object.assign(item, { box, offset: from(item.home, box) });
      }
      settled.push(item);
    }
    for (const { card, offset, z } of wanted) {
      for (const [name, value] of Object.entries({ ...offset, z })) {
        if (Reflect.get(card, name) !== value) Reflect.set(card, name, value);
      }
    }
    return hadRoom;
  }

  #wanted(card: FrostCard, { x, y, z, setting }: Place = { x: 0, y: 0, z: 0 }) {
    const { clientWidth, clientHeight } = this.#stage;
    const home = homeOf(card);
    let offset = { x, y };
    if (setting) {
      const anchor = this.#cards.find(({ id }) => id === setting.anchor) ?? card;
      const start = from(centreOf(home), centreOf(homeOf(anchor)));
      offset = {
        x: start.x + Math.round((x * clientWidth) / setting.width),
        y: start.y + Math.round((y * clientHeight) / setting.height),
      };
    }
    const isHome = !offset.x && !offset.y;
    const stays = isHome || (setting?.width === clientWidth && setting.height === clientHeight);
    const overlap = setting ? setting.overlap + OVERLAP_SLACK : MOST_OVERLAP;
    const allowed = isHome ? 0 : Math.min(overlap, MOST_OVERLAP);
    return { card, home, offset, z, stays, allowed, box: this.#held(shifted(home, offset)) };
  }

  /** As the element holds a card within its stage. */
  #held(box: Rect): Rect {
    const { clientWidth, clientHeight } = this.#stage;
    return {
      ...box,
      x: clamp(box.x, 0, clientWidth - box.width),
      y: clamp(box.y, 0, clientHeight - box.height),
    };
  }

  #nearestRoom(item: Item, others: Item[]): Rect | undefined {
    let best: Rect | undefined;
    const consider = ({ x, y }: Point) => {
      const box = { ...item.box, x, y };
      if (best && distance(box, item.box) >= distance(best, item.box)) return;
      // A card that has to move looks for open room, not for the most that it may hide.
      if (others.every((other) => !overlaps(box, other.box))) best = box;
    };
    for (const card of this.#cards)
      consider(this.#held({ ...item.box, x: card.offsetLeft, y: card.offsetTop }));
    for (let y = 0; y + item.box.height <= this.#stage.clientHeight; y += STEP) {
      for (let x = 0; x + item.box.width <= this.#stage.clientWidth; x += STEP) consider({ x, y });
    }
    return best;
  }

  #barItems(): Item[] {
    return this.#bars.map((bar) => ({ box: homeOf(bar), z: -1, allowed: 0, isBar: true }));
  }

  #placeOf(card: FrostCard): Place {
    const itemOf = (each: FrostCard) => ({
      box: this.#held(shifted(homeOf(each), each)),
      z: each.z,
      allowed: 0,
    });
    const item = itemOf(card);
    const centre = centreOf(shifted(homeOf(card), card));
    const away = (other: FrostCard) => distance(centreOf(homeOf(other)), centre);
    const anchor = this.#cards.reduce(
      (nearest, other) => (away(other) < away(nearest) ? other : nearest),
      card,
    );
    const others = [...this.#barItems(), ...this.#cards.filter((other) => other !== card).map(itemOf)];
    const overlap = Math.min(Math.ceil(Math.max(...others.map((other) => overlapOf(item, other)))), 100);
    const { clientWidth: width, clientHeight: height } = this.#stage;
    return {
      ...from(centreOf(homeOf(anchor)), centre),
      z: card.z,
      setting: { anchor: anchor.id, width, height, overlap },
    };
  }
}
