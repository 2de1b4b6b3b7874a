// All that only a movable card needs. It is behind an `import()`: one static import of it moves it into the entry.

import { addGrip } from "./grip";
import type { Movable } from "./movable";
import { hasHandle } from "./press";
import { raiseOnUse } from "./stacking";

export { startGesture } from "./drag";
export { restackSoon } from "./stacking";

/** Lasts until `signal` aborts. Returns the card's grip. */
export function makeMovable(mover: Movable, signal: AbortSignal): HTMLElement {
  const { element, states } = mover.host;
  const showGrabbable = ({ pointerType }: PointerEvent) =>
    pointerType === "touch" || hasHandle(element) || states.add("grabbable");
  element.addEventListener("pointerenter", showGrabbable, { signal });
  element.addEventListener("pointerleave", () => states.delete("grabbable"), { signal });
  raiseOnUse(mover, signal);
  mover.settleSoon();
  return addGrip(mover, signal);
}
