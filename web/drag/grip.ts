// The grip: a movable card's tab stop, and the way to move it without dragging.

import { create } from "../dom/nodes";
import type { Point } from "../dom/rect";
import type { ActiveMove, Movable } from "./movable";
import { startMove } from "./move";
import { isHandle } from "./press";
import type { Room } from "./space";
import { raise } from "./stacking";
import { consume, swallowClick } from "./swallow";

const STEP = 10;
const SHIFT_STEP = 50;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Adds the grip to the card until `signal` aborts. */
export function addGrip(mover: Movable, signal: AbortSignal): HTMLElement {
  const { element, shadow } = mover.host;
  const ring = create("div", { className: "ring", lang: "en" });
  const status = create("div", { role: "status" });
  const grip = create("div", {
    className: "grip",
    role: "button",
    tabIndex: 0,
    ariaLabel: "Move card",
    ariaPressed: "false",
  });
  grip.ariaDescription = "Arrow keys move it. Home puts it back.";
  ring.part.add("focus-ring");
  grip.part.add("grip");
  ring.append(grip, status);
  shadow.prepend(ring);
  signal.addEventListener("abort", () => ring.remove());

  let move: ActiveMove | null = null;
  const pickedUp = () => grip.ariaPressed === "true";

  const begin = () => {
    if (move) return move;
    mover.move?.end();
    move = startMove(mover, raise(mover));
    move?.signal.addEventListener("abort", () => {
      move = null;
      grip.ariaPressed = "false";
      speak();
    });
    return move;
  };
  const speak = () => {
    status.textContent = `x ${Math.round(mover.offset.x)}, y ${Math.round(mover.offset.y)}`;
  };
  const go = (target: (room: Room) => Point) => {
    const room = begin()?.measure();
    if (room) move?.to(target(room), room.bounds);
  };

  /** Picks the card up until the next tap says where it goes, or puts it down. */
  const toggle = () => {
    if (pickedUp()) return move?.end();
    const options = { capture: true, signal: begin()?.signal };
    if (!options.signal) return;
    grip.ariaPressed = "true";
    const onTap = (event: PointerEvent) => {
      const { left, top, right, bottom } = grip.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      if (x < left || x > right || y < top || y > bottom) go((room) => room.centredOn(x, y));
      consume(event);
      swallowClick();
      move?.end();
    };
    addEventListener("pointerdown", consume, options);
    addEventListener("pointerup", onTap, options);
  };

  const onKey = (event: KeyboardEvent) => {
    const [target] = event.composedPath() as Element[];
    if (!(target === grip || target === element || isHandle(target, element))) return;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;

    const arrow = ARROWS[event.key];
    const step = event.shiftKey ? SHIFT_STEP : STEP;
    if (arrow) go(() => ({ x: mover.offset.x + arrow[0] * step, y: mover.offset.y + arrow[1] * step }));
    else if (event.key === "Home") go(() => ({ x: 0, y: 0 }));
    else if (target !== grip || (event.key !== "Enter" && event.key !== " ")) return;
    else if (!event.repeat) toggle();
    event.preventDefault();
    if (move) grip.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const onKeyUp = () => (pickedUp() ? speak() : move?.end());
  element.addEventListener("keydown", onKey, { signal });
  element.addEventListener("keyup", onKeyUp, { signal });
  element.addEventListener("focusout", () => move?.end(), { signal });
  grip.addEventListener("blur", () => {
    grip.classList.remove("shown");
    move?.end();
  });
  grip.addEventListener("click", (event) => {
    consume(event);
    toggle();
  });
  grip.addEventListener("focus", () => {
    // WebKit does not match `:focus` in a window that is not active.
    grip.classList.add("shown");
    const title = element.ariaLabel ?? element.querySelector("h1,h2,h3,h4,h5,h6")?.textContent;
    grip.ariaLabel = `Move ${title?.trim() || "card"}`;
  });
  return grip;
}
