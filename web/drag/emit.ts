import type { MoveDetail } from "./host";
import type { Movable } from "./movable";

/** False if a listener cancelled the event. */
export function emit(
  { host, x, y, z }: Movable,
  type: `frost-move${"start" | "" | "end"}` | "frost-raise",
): boolean {
  const detail: MoveDetail = { x, y, z };
  const cancelable = type === "frost-movestart";
  return host.element.dispatchEvent(
    new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }),
  );
}
