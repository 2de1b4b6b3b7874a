// A card's shadow tree, and the styles that it puts on the card.

import { create } from "../../dom/nodes";
import { styleOverride } from "../../dom/override";
import { sheetsFor } from "../../dom/sheets";
import moverCss from "../../drag/mover.css";
import { presetCss } from "../../look/properties";
import { PRESETS, type PresetName } from "../../look/schema";
import { CARD_OBSERVER_CSS } from "../../observe/card-style";
import { createStyleObserver } from "../../observe/style-observer";
import cardCss from "./card.css";
import type { GlassCss } from "./css-glass";

const baseCssOf: Record<string, string> = {};

export class CardShadowDom {
  readonly root: ShadowRoot;
  readonly #veil = create("div", { className: "veil" });
  readonly #overrideFilter: (style: Keyframe | null) => void;
  readonly #addShadows: (style: Keyframe | null) => void;
  #baseCss = "";
  #filterCss = "";
  #inkCss = "";
  #applied = { veil: "", shadows: "", animatedFilter: "" };

  constructor(card: HTMLElement, restyled: (property: string) => void) {
    this.#overrideFilter = styleOverride(card, "replace");
    this.#addShadows = styleOverride(card, "add");
    this.root = card.attachShadow({ mode: "open" });
    this.root.append(createStyleObserver(restyled), this.#veil, create("slot"));
  }

  /** Also needed after a move to another document, on which sheets are lost. */
  setPreset(preset: PresetName, holdsCards: boolean): void {
    const key = preset + holdsCards;
    baseCssOf[key] ??= cardCss + moverCss + CARD_OBSERVER_CSS + presetCss(PRESETS[preset], holdsCards);
    this.#baseCss = baseCssOf[key];
    this.#adoptSheets();
  }

  setInk(inkCss: string): void {
    if (inkCss === this.#inkCss) return;
    this.#inkCss = inkCss;
    this.#adoptSheets();
  }

  /** A rule would start the page's transition of the filter, so a card that has one gets an override. */
  setGlass({ filter, shadows = "", veil = "" }: GlassCss, transitionsFilter: boolean): void {
    const animatedFilter = (transitionsFilter && filter) || "";
    const applied = this.#applied;
    this.#applied = { veil, shadows, animatedFilter };
    if (veil !== applied.veil) this.#veil.style.cssText = veil;
    if (shadows !== applied.shadows) this.#addShadows(shadows ? { boxShadow: shadows } : null);
    if (animatedFilter !== applied.animatedFilter)
      this.#overrideFilter(animatedFilter ? { backdropFilter: animatedFilter } : null);

    // A filter of the page's own would blur WebGL glass a second time.
    const filterCss = animatedFilter ? "" : `backdrop-filter:${filter ?? "none"}!important;`;
    if (filterCss === this.#filterCss) return;
    this.#filterCss = filterCss;
    this.#adoptSheets();
  }

  #adoptSheets(): void {
    const own = `:host{${this.#filterCss}${this.#inkCss}}`;
    this.root.adoptedStyleSheets = sheetsFor(this.root.host, this.#baseCss, own);
  }
}
