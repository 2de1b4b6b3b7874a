// A card's shadow tree, and the styles that it puts on the card.

import { cssColor, type Rgba } from "../../dom/color";
import { create } from "../../dom/nodes";
import { styleOverride } from "../../dom/override";
import { setSheets } from "../../dom/sheets";
import moverCss from "../../drag/mover.css";
import { presetCss } from "../../look/properties";
import { PRESETS, type PresetName } from "../../look/schema";
import { CARD_OBSERVER_CSS, type CardStyle } from "../../observe/card-style";
import { createStyleObserver } from "../../observe/style-observer";
import cardCss from "./card.css";
import { type GlassCss, type Layer, prefixed } from "./layers";

// A filter of the page's own would blur WebGL glass a second time. The perspective holds fixed
// children as a filter does, so that they stay put when the kind of glass changes.
const NO_FILTER = `${prefixed("backdrop-filter:none!important")}perspective:1e9px;`;

const baseCssOf: Record<string, string> = {};

function styled(css: string, className = ""): HTMLElement {
  const element = create("div", { className });
  element.style.cssText = css;
  return element;
}

export class CardShadowDom {
  readonly root: ShadowRoot;
  /** The background colour that the card has been given. */
  coat?: Rgba;
  readonly #slot = create("slot");
  #layers: HTMLElement[] = [];
  readonly #overrideFilter: (style: Keyframe | null) => void;
  readonly #addShadows: (style: Keyframe | null) => void;
  #baseCss = "";
  #glassCss = "";
  #inkCss = "";
  #applied = { layers: "[]", shadows: "", animatedFilter: "" };

  constructor(card: HTMLElement, restyled: (property: string) => void) {
    this.#overrideFilter = styleOverride(card, "replace");
    this.#addShadows = styleOverride(card, "add");
    this.root = card.attachShadow({ mode: "open" });
    this.root.append(createStyleObserver(restyled), this.#slot);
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

  setGlass({ filter, background, layers = [], ...glass }: GlassCss, style: CardStyle): void {
    // A rule would start the page's transition of the filter, so a card that has one gets an override.
    const animatedFilter = (style.transitionsFilter && filter) || "";
    // An override would stop the page's transition of the shadow, so there ours is a rule that yields.
    const allShadows = glass.shadows?.join() ?? "";
    const yields = style.transitionsShadow && !allShadows.includes("inset");
    const shadows = yields ? "" : allShadows;
    this.coat = background;
    const applied = this.#applied;
    this.#applied = { layers: JSON.stringify(layers), shadows, animatedFilter };
    if (this.#applied.layers !== applied.layers) this.#setLayers(layers);
    if (shadows !== applied.shadows) this.#addShadows(shadows ? { boxShadow: shadows } : null);
    if (animatedFilter !== applied.animatedFilter)
      this.#overrideFilter(
        animatedFilter ? { backdropFilter: animatedFilter, webkitBackdropFilter: animatedFilter } : null,
      );

    const filterCss = animatedFilter
      ? ""
      : filter
        ? prefixed(`backdrop-filter:${filter}!important`)
        : NO_FILTER;
    const glassCss =
      filterCss +
      (background ? `background-color:${cssColor(background)};` : "") +
      (yields && allShadows ? `box-shadow:${allShadows};` : "");
    if (glassCss === this.#glassCss) return;
    this.#glassCss = glassCss;
    this.#adoptSheets();
  }

  #setLayers(layers: readonly Layer[]): void {
    for (const old of this.#layers) old.remove();
    this.#layers = layers.map(({ css, parts = [] }) => {
      const layer = styled(css, "layer");
      layer.append(...parts.map((part) => styled(part)));
      return layer;
    });
    this.#slot.before(...this.#layers);
  }

  #adoptSheets(): void {
    setSheets(this.root, this.#baseCss, `:host{${this.#glassCss}${this.#inkCss}}`);
  }
}
