// A card's glass as `backdrop-filter`.

import { prefers } from "../../dom/preferences";
import type { CardStyle } from "../../observe/card-style";
import { blurOf, coatFor, rimOf, saturate, solidTint, tintAbove } from "./coat";

/** The styles that a card's glass is made of. */
export interface GlassCss {
  /** The card's own `backdrop-filter`. */
  readonly filter?: string;
  /** Added to the card's `box-shadow`. */
  readonly shadows?: string;
  /** Declarations for the veil, a child that covers the card beneath its content. */
  readonly veil?: string;
}

export function cssGlass(style: CardStyle, holdsCards: boolean): GlassCss {
  const { look, background } = style;
  const solid = prefers("solidSurfaces");
  const { tint } = coatFor(style, solid ? solidTint(style) : look.tint, false);
  const filter = solid ? undefined : blurOf(look) + saturate(look.saturation);
  const color = tintAbove(background, tint);
  const rim = rimOf(look);
  // WebKit drops a shadow whose spread fills the box, but not one whose offset does.
  if (!style.anchorsChildren) return { filter, shadows: [...rim, `inset 0 9999px ${color}`].join() };
  const veil = (tint[3] ? `background:${color};` : "") + (rim.length ? `box-shadow:${rim};` : "");
  // A filter on the card itself would hide the backdrop from the cards inside it.
  if (filter && holdsCards && style.childSeesBackdrop) return { veil: `backdrop-filter:${filter};${veil}` };
  return { filter, veil };
}
