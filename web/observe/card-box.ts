// What CSS glass needs to know of a card's box. WebGL glass has its placement instead.

import { grow, overlaps } from "../dom/rect";
import { lineage } from "../dom/tree";
import { isSet } from "../dom/values";
import { screenRect } from "../dom/viewport";
import { hasOptics } from "../look/optics";
import type { CardStyle } from "./card-style";
import { NEAR_SCREEN } from "./stage-observer";

export interface CardBox {
  /** Of the border box, in the card's own pixels. Both are 0 if the look is the same at any size. */
  readonly width: number;
  readonly height: number;
  /** It has a size, and is on or near the screen. */
  readonly near: boolean;
  /** A child can stand in for the card's background: it stays on the box, and hides nothing that the card paints. */
  readonly takesLayers: boolean;
  /** Such a child's shadow falls as the card's own would. */
  readonly layersCastShadow: boolean;
}

export function readCardBox(card: HTMLElement, { look, anchorsChildren }: CardStyle): CardBox {
  const style = getComputedStyle(card);
  const measured = hasOptics(look) || look.contrast > 1;
  const [width, height] = measured ? [card.offsetWidth, card.offsetHeight] : [0, 0];
  const hasRules = [style.columnRuleStyle, style.getPropertyValue("row-rule-style")].some(isSet);
  const takesLayers = anchorsChildren && style.display !== "contents" && !hasRules;
  const clips =
    style.overflow !== "visible" ||
    /paint|strict|content|auto/.test(style.contain + style.contentVisibility) ||
    /[1-9]/.test(style.borderWidth);
  return {
    width,
    height,
    near: width * height > 0 && overlaps(card.getBoundingClientRect(), grow(screenRect(card), NEAR_SCREEN)),
    takesLayers,
    layersCastShadow: takesLayers && !clips,
  };
}

export const opacityOnScreen = (element: Element): number =>
  lineage(element).reduce((opacity, at) => opacity * Number(getComputedStyle(at).opacity), 1);
