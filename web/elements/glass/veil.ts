// The veil: a `backdrop-filter` inside a card, masked to where HTML lies between the card and its glass.

import type { Rect } from "../../core/types";
import { withAlpha } from "../../dom/color";
import { area, bottom, contains, grow, intersect, mapRect, overlaps, right, unite } from "../../dom/rect";
import type { Mark } from "../layout/marks";
import { blurOf, coatFor, saturate, tintAbove } from "./css-glass";
import type { Pane, Placement } from "./pane";

/** Keeps the highlight on the very edge sharp. */
const RIM = 1;
const MOST_ROOM = 0.28;

/** Gathers what lies under one card. */
export class Underlay {
  /** Bounds of what needs blurring, in the stage. */
  zone?: Rect;
  /** How much of the glass even colours hide. */
  #wash = 0;
  /** The area that other marks hide. */
  #hidden = 0;
  readonly #bounds: Rect;

  constructor(bounds: Rect) {
    this.#bounds = bounds;
  }

  add({ rect, cover, even }: Pick<Mark, "rect" | "cover" | "even">): void {
    const bounds = this.#bounds;
    if (!overlaps(rect, bounds)) return;
    if (even && contains(even, bounds)) {
      this.#wash += cover * (1 - this.#wash);
    } else {
      const part = intersect(rect, bounds);
      this.zone = unite(this.zone, part);
      this.#hidden += cover * area(part);
    }
  }

  /** Nothing more can widen the veil. */
  get full(): boolean {
    return !!this.zone && contains(grow(this.zone, 16), this.#bounds);
  }

  /** The veil's style; empty if none is needed. Beyond `stage` there is no canvas, and the veil is the glass. */
  css(pane: Pane, { matrix }: Placement, stage: Rect): string {
    const { look, element, background } = pane;
    const spills = !contains(stage, this.#bounds);
    if (background[3] === 1 || !(this.zone || spills || this.#wash)) return "";

    const inset = look.highlight && look.bevel ? RIM : 0;
    const toVeil = matrix.inverse();
    toVeil.preMultiplySelf(
      new DOMMatrix().translate(-element.clientLeft - inset, -element.clientTop - inset),
    );
    const sigma = Math.max(look.blur, look["blur-end"]);
    const layers = [];
    let cover = this.#wash;
    let room = 0;
    if (spills) {
      const inside = mapRect(toVeil, stage);
      layers.push(band(90, inside.x, right(inside), 0, true), band(180, inside.y, bottom(inside), 0, true));
      if (!this.zone && !cover) cover = 1;
    }
    if (this.zone) {
      // Blurred HTML spreads about two σ.
      const zone = grow(this.zone, 2 * sigma + 2);
      const local = mapRect(toVeil, zone);
      layers.push(band(90, local.x, right(local), sigma + 4), band(180, local.y, bottom(local), sigma + 4));
      const veiled = area(intersect(zone, this.#bounds));
      cover += (1 - cover) * Math.min(1, this.#hidden / veiled);
      // Glass at the contrast limit must give way, or bright HTML would be cut down to it and vanish.
      // Under a veil that covers only part of the card, that would show as a seam.
      room = MOST_ROOM * (veiled / area(this.#bounds)) ** 6;
    }

    // The glass beneath has its tint and saturation already; only what hides it lacks them.
    const { limiter, tint } = coatFor(look, withAlpha(look.tint, look.tint[3] * cover), true, room);
    // Limiting before the blur lets the glass lend its hue to the text, which would otherwise turn grey.
    const filter =
      saturate(1 + (look.saturation - 1) * cover) + limiter + (layers.length ? blurOf(look) : "");
    const composite = this.zone ? `${spills ? "add,add," : ""}intersect` : "add";
    const mask = layers.length && !this.#wash ? `mask-image:${layers};mask-composite:${composite};` : "";
    return `inset:${inset}px;backdrop-filter:${filter || "none"};${mask}background:${tintAbove(background, tint)}`;
  }
}

/** A mask layer that is solid between two places, or outside them, and fades over `soft` pixels. */
function band(angle: number, from: number, to: number, soft: number, outside = false): string {
  const [out, within] = outside ? ["#000", "#0000"] : ["#0000", "#000"];
  return `linear-gradient(${angle}deg,${out} ${from - soft}px,${within} ${from}px ${to}px,${out} ${to + soft}px)`;
}
