// Dragging by mouse, touch and pen. The window is listened to only while a card is pressed.

import type { DragMotion } from "../core/api";
import { prefers } from "../dom/preferences";
import type { Point } from "../dom/rect";
import type { ActiveMove, Movable } from "./movable";
import { classifyPress, hasHandle, swallowClick } from "./press";

/** How far a pointer strays, in viewport pixels, before a press is a drag. */
const SLOP = { surface: 3, control: 8, finger: 8 };

/** The innermost card takes a press, and those around it leave it alone. */
const claimed = new WeakSet<Event>();

export function listenForDrags(mover: Movable, signal: AbortSignal): void {
  const { element, states } = mover.host;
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
  const showGrabbable = ({ pointerType }: PointerEvent) =>
    pointerType === "touch" || hasHandle(element) || states.add("grabbable");
  element.addEventListener("pointerenter", showGrabbable, { signal });
  element.addEventListener("pointerleave", () => states.delete("grabbable"), { signal });
  signal.addEventListener("abort", () => press?.abort());
}

/** Follows one pointer until it lifts. */
function track(mover: Movable, down: PointerEvent, slop: number): AbortController {
  const { element } = mover.host;
  const press = new AbortController();
  const options = { capture: true, signal: press.signal };
  mover.move?.end();
  const fromZ = mover.raise();
  let latest = down;
  let drag: Drag | null = null;

  const lift = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    press.abort();
    const released = event.type === "pointerup";
    if (released && drag) swallowClick();
    drag?.finish(released ? event.timeStamp : null);
  };
  const onMove = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    // A context menu or another window can take the release.
    if (event.isTrusted && event.pointerType === "mouse" && !event.buttons) return lift(event);
    latest = event;
    if (!drag && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > slop) {
      const move = mover.startMove(fromZ);
      if (!move) return press.abort();
      drag = startDrag(mover, move, down);
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
    }
    drag?.follow(event, event.timeStamp);
  };
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", lift, options);
  addEventListener("pointercancel", lift, options);
  // A card that jumps from under the press uncovers its backdrop, which the browser would then drag away.
  addEventListener("dragstart", (event) => event.preventDefault(), options);
  addEventListener("scroll", (event) => drag?.follow(latest, event.timeStamp), options);
  return press;
}

interface Drag {
  follow(pointer: PointerEvent, time: number): void;
  /** A card that is released, at `time`, may glide on. */
  finish(time: number | null): void;
}

function startDrag(mover: Movable, move: ActiveMove, down: PointerEvent): Drag {
  const { host, offset } = mover;
  const grabbed = move.measure()?.centredOn(down.clientX, down.clientY) ?? offset;
  const motion = move.signal.aborted ? null : host.core()?.createDrag(offset, grabbed, down.timeStamp);
  move.signal.addEventListener("abort", () => motion?.dispose());
  const withoutCore = ({ x, y }: Point) => ({ x: offset.x + x - grabbed.x, y: offset.y + y - grabbed.y });

  return {
    follow({ clientX, clientY }, time) {
      const room = !move.signal.aborted && move.measure();
      if (!room) return;
      const pointer = room.centredOn(clientX, clientY);
      move.to(motion?.follow(pointer, time, room.bounds) ?? withoutCore(pointer), room.bounds);
    },
    finish(time) {
      if (move.signal.aborted) return;
      if (!motion || time === null || prefers("reducedMotion")) return move.end();
      motion.release(time);
      glide(mover, move, motion, time);
    },
  };
}

function glide(mover: Movable, move: ActiveMove, motion: DragMotion, releasedAt: number): void {
  move.glide();
  const step = (time: number) => {
    const bounds = !move.signal.aborted && move.measure()?.bounds;
    if (!bounds) return move.end();
    // A frame's time can be earlier than that of the release handled in it.
    const point = motion.glide(Math.max(time, releasedAt), bounds);
    if (time > releasedAt) move.to(point, bounds);
    if (point.resting) move.end();
    else mover.host.beforeNextDraw(step);
  };
  step(releasedAt);
}
