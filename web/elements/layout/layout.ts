// Keeps a stage's panes in step with the DOM, reading only those that may have changed.

import type { Rect } from "../../core/types";
import { intersect, localRect, mapRect, NOWHERE } from "../../dom/rect";
import { lineage } from "../../dom/tree";
import { isSet } from "../../dom/values";
import type { Pane, Placement } from "../glass/pane";
import { type Clip, readBox, readClip, type Space, snapped } from "./geometry";
import { watchForMove } from "./move-watch";
import { Places, paintOrder } from "./place";

const summary = (placement?: Placement) => {
  if (!placement) return "";
  const { width, height, matrix: m, clip, place } = placement;
  const numbers = [width, height, m.e, m.f, clip.radius, ...Object.values(clip.rect)].map((n) => n * 64);
  const factors = [m.a, m.b, m.c, m.d, m.m14 * 1e3, m.m24 * 1e3, place.opacity].map((n) => n * 1e4);
  return `${[...numbers, ...factors].map(Math.round)}`;
};

export class Layout {
  readonly members = new Map<Element, Pane>();
  readonly places: Places;
  /** In paint order. */
  panes: Pane[] = [];
  /** The panes that changed in the last reading. */
  changed = new Set<Pane>();
  /** The parts of the stage where what lies under a card may have changed. */
  damage: Rect[] = [];
  /** Something outside the cards has changed, so any box may have moved. */
  shifted = true;

  readonly #stage: Element;
  readonly #restyled = new Set<Element>();
  readonly #moved = new Set<Element>();
  /** The elements that have held a card. */
  readonly #carriers = new WeakSet<Element>();
  readonly #watches = new Map<Pane, () => void>();
  /** Cards that an observer says have moved. It also says so of some that have not. */
  #suspects = new Set<Element>();
  /** The panes that were read and had not moved. */
  #resting: Pane[] = [];
  #unsorted = false;

  constructor(stage: Element) {
    this.#stage = stage;
    this.places = new Places(stage);
  }

  get dirty(): boolean {
    return this.restless || this.#moved.size > 0;
  }

  /** More has changed than the offsets of some cards. */
  get restless(): boolean {
    return this.shifted || this.#unsorted || this.#restyled.size > 0;
  }

  add(pane: Pane): void {
    this.members.set(pane.element, pane);
    for (const ancestor of lineage(pane.element).slice(1)) this.#carriers.add(ancestor);
    this.#unsorted = true;
  }

  remove(pane: Pane): void {
    this.members.delete(pane.element);
    this.#unwatch(pane);
    this.#unsorted = this.shifted = true;
    pane.placement = undefined;
  }

  /** The element's style or children changed, and with them perhaps those of every card inside it. */
  restyle(element: Element): void {
    this.#restyled.add(element);
  }

  move(element: Element): void {
    this.#moved.add(element);
    this.#suspects.delete(element);
  }

  /** The card that an element is, or is in. */
  holderOf(element: Element): Pane | undefined {
    return this.members.get(lineage(element).find((ancestor) => this.members.has(ancestor)) as Element);
  }

  /** Starts a frame, with nothing changed so far. */
  rest(): void {
    this.changed = new Set();
    this.damage = [];
    this.#resting = [];
  }

  /** Without a `space` only looks are read, which is all that CSS glass needs. Says whether boxes may have moved. */
  read(space: Space | undefined): boolean {
    const restyled = new Set(this.#restyled);
    const moved = new Set(this.#moved);
    this.#restyled.clear();
    this.#moved.clear();
    const suspects = this.#suspects;
    this.#suspects = new Set();
    for (const element of [...restyled]) {
      this.places.forget(element);
      const holder = this.holderOf(element);
      if (holder) restyled.add(holder.element);
      else this.shifted = true;
    }

    const clips = new Map<Element[], Clip>();
    const readPane = (pane: Pane, withStyle: boolean) => {
      const { element, placement, bounds } = pane;
      const lookChanged = withStyle && pane.readStyle();
      if (space) this.#place(pane, space, clips);
      const now = pane.placement;
      // A size that is read through a transform is a little off, and differently at each offset.
      const grew = (side: "width" | "height") => Math.abs((now?.[side] ?? -1) - (placement?.[side] ?? -1));
      const resized = grew("width") + grew("height") > 0.01;
      const reordered = !!now && now.place !== placement?.place;
      if (withStyle || resized) pane.marks = undefined;
      this.#unsorted ||= reordered;
      const differs = lookChanged || summary(now) !== summary(placement);
      if (differs || withStyle) {
        this.changed.add(pane);
        this.damage.push(bounds, pane.bounds);
      }
      if (!differs) {
        this.#resting.push(pane);
        return;
      }
      // A card that has just changed is likely to change again, and is read until it rests.
      const faded = now?.place.opacity !== placement?.place.opacity;
      (lookChanged || faded ? this.#restyled : this.#moved).add(element);
      this.#unwatch(pane);
      // Its neighbours in flow move with its size, and with whatever moved it unannounced.
      this.shifted ||= resized || suspects.has(element);
    };

    const stale = this.#within(restyled);
    for (const pane of stale) readPane(pane, true);
    const displaced = this.#within(moved);
    for (const pane of displaced) if (!stale.has(pane)) readPane(pane, false);
    const { shifted } = this;
    for (const pane of shifted && space ? this.members.values() : []) {
      if (!stale.has(pane) && !displaced.has(pane)) readPane(pane, false);
    }
    this.shifted = false;

    if (this.#unsorted) {
      // The old order is nearly right, which makes sorting it quick.
      const kept = this.panes.filter((pane) => this.members.has(pane.element));
      const key = (pane: Pane) => pane.placement?.place.key ?? [];
      this.panes = kept.length === this.members.size ? kept : [...this.members.values()];
      this.panes.sort((a, b) => paintOrder(key(a), key(b)));
      this.#unsorted = false;
    }
    return shifted;
  }

  /** Has the browser report any move of the panes that are at rest. */
  watch(judged: Pane[], space: Space, moved: () => void): void {
    for (const pane of [...judged, ...this.#resting]) {
      const { element, placement } = pane;
      const resting = !this.#restyled.has(element) && !this.#moved.has(element);
      if (!placement || !resting || pane.mode === "away" || this.#watches.has(pane)) continue;
      const bounds = mapRect(placement.matrix, localRect(placement));
      this.#watches.set(
        pane,
        watchForMove(element, bounds, this.#stage, space.observed, () => {
          this.#suspects.add(element);
          this.#moved.add(element);
          moved();
        }),
      );
    }
  }

  unwatchAll(): void {
    for (const pane of this.#watches.keys()) this.#unwatch(pane);
  }

  /** The panes that are, or are inside, any of the elements. */
  #within(elements: Set<Element>): Set<Pane> {
    const isInside = ({ element }: Pane) => lineage(element).some((ancestor) => elements.has(ancestor));
    const carries = [...elements].some((element) => this.#carriers.has(element));
    return new Set(
      carries
        ? [...this.members.values()].filter(isInside)
        : [...elements].flatMap((element) => this.members.get(element) ?? []),
    );
  }

  #unwatch(pane: Pane): void {
    this.#watches.get(pane)?.();
    this.#watches.delete(pane);
  }

  #place(pane: Pane, space: Space, clips: Map<Element[], Clip>): void {
    const { element } = pane;
    pane.placement = undefined;
    pane.bounds = NOWHERE;
    if (!element.checkVisibility({ visibilityProperty: true })) return;
    const place = this.places.of(element);
    let box = readBox(element, (place.turned || space.turned) && pane.shadow, space);
    // A mover's offset comes without a new reading of the place.
    const offset = isSet(getComputedStyle(element).translate);
    const plain = !offset && !place.transformed && !space.turned && space.scale === 1;
    if (plain && Math.abs(box.matrix.a - 1) < 1e-3) box = snapped(box, space);
    const { a, b, c, d, e, f } = box.matrix;
    const facing = a * d - b * c;
    if (!Number.isFinite(facing + e + f) || !facing || (facing < 0 && place.hidesBack)) return;
    const clip = clips.get(place.clippers) ?? readClip(place.clippers, space);
    clips.set(place.clippers, clip);
    pane.placement = { ...box, place, clip };
    pane.bounds = intersect(mapRect(box.matrix, localRect(box)), clip.rect);
  }
}
