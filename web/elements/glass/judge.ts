// Decides for each card whether the canvas can show its glass, and what veil it then needs.

import type { Rect } from "../../core/types";
import { localRect, mapRect, overlaps } from "../../dom/rect";
import { lineage } from "../../dom/tree";
import { rectIn, type Space } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { findMarks, type Mark } from "../layout/marks";
import { paintOrder } from "../layout/place";
import type { Mode, Pane, Placement } from "./pane";
import { Underlay } from "./veil";

export interface Setting {
  readonly space: Space;
  /** The part of the stage that the canvas can reach. */
  readonly window: Rect;
  /** Slotted as the backdrop, and so beneath the canvas. */
  readonly wrapper?: Element;
  readonly media?: Element;
  /** Where the media paints more than its picture. */
  readonly overlay: Rect;
  /** The elements that are being scrolled; the stage stands for everything outside it. */
  readonly scrolling: Set<Element>;
}

/** Past this many changed rectangles, judging every card is quicker than picking. */
const MAX_DAMAGE = 64;

export class Judge {
  readonly #stage: Element;
  readonly #layout: Layout;
  #marks?: Mark[];

  constructor(stage: Element, layout: Layout) {
    this.#stage = stage;
    this.#layout = layout;
  }

  forgetMarks(): void {
    this.#marks = undefined;
  }

  /** Judges all the panes, or those that the last reading may have affected, and returns them. */
  review(setting: Setting, all: boolean): Pane[] {
    const { panes, damage, changed } = this.#layout;
    const everything = all || damage.length > MAX_DAMAGE;
    if (!everything && !changed.size) return [];
    const scrollers = [...setting.scrolling]
      .filter((element) => element !== this.#stage && element.isConnected)
      .map((element) => ({ element, rect: rectIn(setting.space, element) }));

    return panes.filter((pane, index) => {
      if (!everything && !changed.has(pane) && !damage.some((rect) => overlaps(rect, pane.bounds)))
        return false;
      const { placement } = pane;
      pane.veil = "";
      if (pane.wantsCss) pane.mode = "css";
      else if (!placement) pane.mode = "webgl2";
      else
        pane.mode = this.#bar(pane, placement, setting, scrollers) ?? this.#veil(index, placement, setting);
      return true;
    });
  }

  #bar(
    { bounds, element }: Pane,
    { place, width, height }: Placement,
    { space, window, wrapper, overlay, scrolling }: Setting,
    scrollers: { element: Element; rect: Rect }[],
  ): Mode | undefined {
    // Columns and lines can break a card into several boxes.
    const unfit = place.apart || element.getClientRects().length > 1 || overlaps(overlay, bounds);
    if (unfit || wrapper?.contains(element)) return "css";
    if (!width || !height) return "webgl2";
    if (place.floats && scrolling.has(this.#stage)) return "standby";
    for (const { element: scroller, rect } of scrollers) {
      if (element.contains(scroller)) continue;
      if (lineage(element).includes(scroller) || overlaps(rect, bounds)) return "standby";
    }
    if (overlaps(bounds, window)) return undefined;
    const scrolledOut = !bounds.width || !bounds.height;
    return scrolledOut || overlaps(bounds, localRect(space)) ? "away" : "css";
  }

  #veil(index: number, placement: Placement, { space, wrapper, media }: Setting): Mode {
    const { panes, places, members } = this.#layout;
    const pane = panes[index];
    const { bounds } = pane;
    const skip = (element: Element) => element === media || members.has(element);
    const isUnder = (mark: Mark, { key }: { key: number[] }) => {
      const place = places.of(mark.element);
      return paintOrder(mark.isText ? place.contentKey : place.key, key) <= 0;
    };

    const underlay = new Underlay(bounds);
    this.#marks ??= findMarks(this.#stage, false, space.inverse, skip);
    for (const mark of this.#marks) {
      if (!overlaps(mark.rect, bounds)) continue;
      if (!wrapper?.contains(mark.element)) {
        if (isUnder(mark, placement.place)) underlay.add(mark);
      } else if (media && !isUnder(mark, places.of(media))) {
        // A map's marker or a player's controls, which the canvas would paint over.
        return "css";
      }
    }

    for (let below = index - 1; below >= 0 && !underlay.full; below--) {
      const lower = panes[below];
      if (!lower.placement?.place.opacity || !overlaps(lower.bounds, bounds)) continue;
      if (lower.mode !== "webgl2") underlay.add({ rect: lower.bounds, cover: 1 });
      const { matrix } = lower.placement;
      lower.marks ??= findMarks(lower.element, true, space.matrix.multiply(matrix).inverse(), skip);
      const holdsIt = lower.element.contains(pane.element);
      for (const mark of lower.marks) {
        if (holdsIt && !isUnder(mark, placement.place)) continue;
        const even = mark.even && mapRect(matrix, mark.even);
        underlay.add({ rect: mapRect(matrix, mark.rect), cover: mark.cover, even });
      }
    }

    pane.veil = underlay.css(pane, placement, localRect(space));
    return pane.veil.includes("blur") && !pane.takesVeil ? "standby" : "webgl2";
  }
}
