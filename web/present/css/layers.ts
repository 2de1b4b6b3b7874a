// The styles that a card's glass is made of.

import type { Rgba } from "../../dom/color";

/** A child that covers the card beneath its content. */
export interface Layer {
  readonly css: string;
  /** The styles of its own children. */
  readonly parts?: readonly string[];
}

export interface GlassCss {
  /** The card's own `backdrop-filter`. */
  readonly filter?: string;
  /** The card's default `background-color`. */
  readonly background?: Rgba;
  /** Added to the card's `box-shadow`. */
  readonly shadows?: readonly string[];
  /** From the bottom up. */
  readonly layers?: readonly Layer[];
}

/** A declaration that Safari before 18, or Chrome before 120, knows only with a prefix. */
export const prefixed = (declaration: string): string => `-webkit-${declaration};${declaration};`;
