// Decides whether a press belongs to a card's drag or to its content.

import { scrolls } from "./space";

const HANDLE = "[data-frost-handle]";

/** These have a use of their own for a moving pointer. */
const DRAG_CONTROLS =
  "input,select,textarea,[contenteditable]:not([contenteditable=false]),[controls],[draggable=true]," +
  "[role=slider],[role=scrollbar]";
const CLICK_CONTROLS = "a[href],button,label,summary,[role=button]";

/** The size of the corner that a browser gives to `resize`. */
const RESIZER = 16;

/** A nested card's handles are its own. */
export const isHandle = (element: Element, card: HTMLElement) =>
  element.matches(HANDLE) && element.parentElement?.closest("frost-card") === card;

export const hasHandle = (card: HTMLElement) =>
  [...card.querySelectorAll(HANDLE)].some((element) => isHandle(element, card));

function onText({ clientX, clientY }: PointerEvent, target: Element): boolean {
  const range = new Range();
  const children = target instanceof HTMLSlotElement ? target.assignedNodes() : [...target.childNodes];
  return children.some((node) => {
    range.selectNode(node);
    return (
      node instanceof Text &&
      [...range.getClientRects()].some(
        ({ left, top, right, bottom }) =>
          clientX > left - 2 && clientX < right + 2 && clientY >= top && clientY <= bottom,
      )
    );
  });
}

function onScrollbarOrResizer({ offsetX, offsetY }: PointerEvent, target: Element): boolean {
  const { direction, resize } = getComputedStyle(target);
  const across = direction === "rtl" ? offsetX : target.clientWidth - offsetX;
  if (Math.max(across, target.clientHeight - offsetY) < RESIZER && resize !== "none") return true;
  return scrolls(target) && (offsetX < 0 || offsetX > target.clientWidth || offsetY > target.clientHeight);
}

function selectable(element: Element): boolean {
  const style = getComputedStyle(element);
  return (style.userSelect ?? style.webkitUserSelect) !== "none";
}

/** A press on a `control`, such as a link, is a click until it clearly moves. */
export function classifyPress(event: PointerEvent, card: HTMLElement): "surface" | "control" | "content" {
  const whole = event.composedPath();
  const path = whole.slice(0, whole.indexOf(card) + 1).filter((node) => node instanceof Element);
  const through = (selector: string) => path.some((element) => element.matches(selector));
  const onHandle = path.some((element) => isHandle(element, card));
  if (through(DRAG_CONTROLS) || (!onHandle && hasHandle(card))) return "content";

  const mouse = event.pointerType === "mouse";
  if (mouse ? onScrollbarOrResizer(event, path[0]) : !onHandle && path.some(scrolls)) return "content";
  if (through(CLICK_CONTROLS)) return "control";
  // A finger selects by a long press, which leaves its swipe free.
  return mouse && !onHandle && onText(event, path[0]) && path.every(selectable) ? "content" : "surface";
}
