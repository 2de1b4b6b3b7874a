// Finds what HTML paints, since the canvas lies beneath it and cannot blur it.

import type { Rect } from "../../core/types";
import { parseColor } from "../../dom/color";
import { area, grow, mapRect } from "../../dom/rect";
import { childrenOf, isText } from "../../dom/tree";
import { isSet } from "../../dom/values";
import { viewportRect } from "../../dom/viewport";

export interface Mark {
  readonly element: Element;
  readonly isText: boolean;
  readonly rect: Rect;
  /** How much of the glass beneath it hides, 0–1. */
  readonly cover: number;
  /** Its part that is one even colour, which needs no blur. */
  readonly even?: Rect;
}

const REPLACED =
  "img,svg,video,audio,canvas,iframe,embed,object,input,textarea,select,progress,meter,frost-stage";
/** A gradient or a picture may be anything from clear to opaque. */
const UNKNOWN_COVER = 0.5;
/** A shadow that reaches further than this is soft already. */
const SHADOW_REACH = 16;

function paintOf(style: CSSStyleDeclaration) {
  const alpha = parseColor(style.backgroundColor)[3];
  const pictured = isSet(style.backgroundImage);
  const border = Math.max(...style.borderWidth.split(" ").map(parseFloat));
  const spill = isSet(style.boxShadow) ? SHADOW_REACH : 0;
  const paints = alpha > 0 || pictured || border > 0 || spill > 0;
  const rim = border + spill + (parseFloat(style.borderRadius) || 0) * 0.3;
  return { paints, pictured, spill, rim, cover: pictured ? Math.max(alpha, UNKNOWN_COVER) : alpha };
}

/** The marks of `root` and its descendants, less the subtrees that `skip` picks, mapped from the viewport. */
export function findMarks(
  root: Element,
  withOwnBox: boolean,
  fromViewport: DOMMatrix,
  skip: (element: Element) => boolean,
): Mark[] {
  const marks: Mark[] = [];
  const range = new Range();
  const boxOf = (element: Element) => mapRect(fromViewport, viewportRect(element));
  const add = (element: Element, rect: Rect, cover: number, even?: Rect, isText = false) => {
    if (area(rect) > 1) marks.push({ element, isText, rect, cover, even });
  };

  const addBox = (element: Element, style: CSSStyleDeclaration) => {
    const { paints, pictured, spill, rim, cover } = paintOf(style);
    // A card's own filter is its CSS glass, which comes and goes while its marks are kept.
    if (!paints && (element === root || !isSet(style.backdropFilter))) return;
    const box = boxOf(element);
    add(element, grow(box, spill), cover, pictured ? undefined : grow(box, -rim));
  };

  // Generated content has no rectangle to ask for, so it counts as the box that holds it.
  const addGenerated = (element: Element, pseudo: string, isStatic: boolean) => {
    const style = getComputedStyle(element, pseudo);
    if (!isSet(style.content) || style.content === "normal" || style.display === "none") return;
    const { paints, cover } = paintOf(style);
    if (style.opacity === "0" || (!paints && !/[^"\s]/.test(style.content))) return;
    const escapes = isStatic && style.position === "absolute";
    const box = boxOf((escapes && (element as HTMLElement).offsetParent) || element);
    const share = (parseFloat(style.width) * parseFloat(style.height)) / area(box) || 0;
    add(element, box, cover * Math.min(1, share));
  };

  const visit = (element: Element) => {
    const style = getComputedStyle(element);
    if (style.display === "none" || style.opacity === "0") return;
    const visible = style.visibility === "visible";
    if (element !== root && element.matches(REPLACED)) {
      if (visible) add(element, boxOf(element), element.matches("svg,input") ? 0 : UNKNOWN_COVER);
      return;
    }
    if (visible) {
      if (element !== root || withOwnBox) addBox(element, style);
      for (const pseudo of ["::before", "::after"])
        addGenerated(element, pseudo, style.position === "static");
    }
    for (const child of childrenOf(element)) {
      if (child instanceof Element) {
        if (!skip(child)) visit(child);
      } else if (visible && isText(child)) {
        range.selectNode(child);
        add(element, mapRect(fromViewport, range.getBoundingClientRect()), 0, undefined, true);
      }
    }
  };

  visit(root);
  return marks;
}
