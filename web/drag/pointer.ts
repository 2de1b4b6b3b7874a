// Presses by mouse, touch and pen. The window is listened to only while a card is pressed.

import type { Gesture } from "./drag";
import { withGestures } from "./gestures-loader";
import type { Movable } from "./movable";
import { classifyPress } from "./press";

/** How far a pointer strays, in viewport pixels, before a press is a drag. */
const SLOP = { surface: 3, control: 8, finger: 8 };

/** The innermost card takes a press, and those around it leave it alone. */
const claimed = new WeakSet<Event>();

export function listenForPresses(mover: Movable, signal: AbortSignal): void {
  const { element } = mover.host;
  let press: AbortController | undefined;
  let onSurface = false;
  const pressed = () => press && !press.signal.aborted;

  const onPress = (event: PointerEvent) => {
    onSurface = false;
    if (event.button || event.defaultPrevented || claimed.has(event)) return;
    const kind = classifyPress(event, element);
    if (kind === "content") return;
    claimed.add(event);
    if (pressed()) return;
    const slop = event.pointerType === "touch" ? SLOP.finger : SLOP[kind];
    onSurface = kind === "surface";
    press = track(mover, event, slop);
  };
  // A tap shows the grip. It is captured, so that the page's own listener can send the focus elsewhere.
  const onClick = ({ isTrusted, detail }: MouseEvent) =>
    onSurface && isTrusted && detail && !element.matches(":focus") && mover.focus({ preventScroll: true });
  element.addEventListener("click", onClick, { signal, capture: true });
  element.addEventListener("pointerdown", onPress, { signal });
  // `touch-action` would stop scrolling over the whole card, and a shadow root cannot set it on a handle.
  for (const type of ["touchmove", "selectstart"]) {
    const prevent = (event: Event) => pressed() && event.cancelable && event.preventDefault();
    element.addEventListener(type, prevent, { signal, passive: false });
  }
  signal.addEventListener("abort", () => press?.abort());
}

/** Reports one pointer until it lifts. What it does before the gestures have loaded is played to them then. */
function track(mover: Movable, down: PointerEvent, slop: number): AbortController {
  const press = new AbortController();
  const options = { capture: true, signal: press.signal };
  let gesture: Gesture;
  withGestures((gestures) => {
    gesture = gestures.startGesture(mover, down, slop, press);
  });
  const onPointer = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    // A context menu or another window can take the release.
    const lost = event.isTrusted && event.pointerType === "mouse" && !event.buttons;
    const lifted = lost || event.type !== "pointermove";
    if (lifted) press.abort();
    withGestures(() => (lifted ? gesture.lift(event) : gesture.follow(event)));
  };
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, onPointer, options);
  // A card that jumps from under the press uncovers its backdrop, which the browser would then drag away.
  addEventListener("dragstart", (event) => event.preventDefault(), options);
  return press;
}
