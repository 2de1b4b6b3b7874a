import type { Tone } from "../core/api";

/** What the stage adds to a card that it has surveyed. */
export interface Extras {
  /** The veil's style under WebGL glass. */
  readonly veil: string;
  /** Of what lies behind the card. */
  readonly tone: Tone;
}
