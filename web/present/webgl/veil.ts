// The veil: a `backdrop-filter` inside a card, masked to where HTML lies between the card and its glass.

import { withAlpha } from "../../dom/color";
import { area, bottom, grow, intersect, mapRect, right } from "../../dom/rect";
import type { SurveyedCard } from "../../observe/card-survey";
import { blurOf, saturate, tintAbove } from "../css/coat";
import { coatFor } from "./veil-coat";

/** Keeps the highlight on the very edge sharp. */
const RIM = 1;
const MOST_ROOM = 0.28;

/** The veil's style; empty if none is needed. */
export function veilCss({ card, style, placement, underlay }: SurveyedCard): string {
  const { look, background } = style;
  if (!placement || background[3] === 1 || !(underlay.zone || underlay.wash)) return "";

  const { matrix, bounds } = placement;
  const inset = look.highlight && look.bevel ? RIM : 0;
  let cover = underlay.wash ?? 0;
  let room = 0;
  let mask = "";
  if (underlay.zone) {
    const sigma = Math.max(look.blur, look.blurEnd);
    // Blurred HTML spreads about two σ.
    const zone = grow(underlay.zone, 2 * sigma + 2);
    const { clientLeft, clientTop } = card.element;
    const toVeil = new DOMMatrix()
      .translate(-clientLeft - inset, -clientTop - inset)
      .multiply(matrix.inverse());
    const local = mapRect(toVeil, zone);
    const bands = [band(90, local.x, right(local), sigma + 4), band(180, local.y, bottom(local), sigma + 4)];
    if (!cover) mask = `mask-image:${bands};mask-composite:intersect;`;
    const veiled = area(intersect(zone, bounds));
    cover += (1 - cover) * Math.min(1, underlay.hiddenArea / veiled);
    // Glass at the contrast limit must give way, or bright HTML would be cut down to it and vanish.
    // Under a veil that covers only part of the card, that would show as a seam.
    room = MOST_ROOM * (veiled / area(bounds)) ** 6;
  }

  // The glass beneath has its tint and saturation already; only what hides it lacks them.
  const { limiter, tint } = coatFor(style, withAlpha(look.tint, look.tint[3] * cover), true, room);
  // Limiting before the blur lets the glass lend its hue to the text, which would otherwise turn grey.
  const filter = saturate(1 + (look.saturation - 1) * cover) + limiter + (underlay.zone ? blurOf(look) : "");
  if (!filter && !tint[3]) return "";
  return `inset:${inset}px;backdrop-filter:${filter || "none"};${mask}background:${tintAbove(background, tint)}`;
}

/** A mask layer that is solid between two places, and fades over `soft` pixels. */
function band(angle: number, from: number, to: number, soft: number): string {
  return `linear-gradient(${angle}deg,#0000 ${from - soft}px,#000 ${from}px ${to}px,#0000 ${to + soft}px)`;
}
