import type { Tone } from "../../core/api";
import type { Choice } from "../../decide/choose-for-cards";
import type { Meter } from "./meter";

/** The tone of what the user sees behind a card's text, where that is known. */
export function toneBehind({ surveyed, glass }: Choice, meter: Meter): Tone {
  return glass.reason && glass.reason !== "out-of-sight" ? 0 : meter.toneOf(surveyed.card.element);
}
