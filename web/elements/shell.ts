// A stage's shadow tree.

import { create } from "../dom/nodes";
import { sheetsFor } from "../dom/sheets";
import { childrenOf, isText } from "../dom/tree";
import { isSet } from "../dom/values";
import { createSentinel, sentinelCss } from "./sentinel";
import stageCss from "./stage.css";
import backdropCss from "./wrapped-media.css";

const MAX_LAYERS = 256;

const SHADOW_CSS = stageCss + sentinelCss("background-color", "color-scheme");

function isInFlow(node: Node): boolean {
  if (!(node instanceof Element)) return isText(node);
  const { display, position } = getComputedStyle(node);
  if (display === "none" || /absolute|fixed/.test(position)) return false;
  return (node as HTMLElement).offsetHeight > 0 || [...childrenOf(node)].some(isInFlow);
}

export class Shell {
  /** Fills the stage's padding box and holds the canvas. */
  readonly layer = create("div", { className: "layer", ariaHidden: "true" });
  /** Has the colour that the page's own canvas would have. */
  readonly page = create("div", { className: "page" });
  /** The stage's content or backdrop has changed since `keepRatio`. */
  ratioDue = true;
  readonly #stage: HTMLElement;
  readonly #slot = create("slot", { name: "backdrop" });
  readonly #content = create("slot");
  readonly #spacer = create("div", { className: "spacer", hidden: true });

  constructor(stage: HTMLElement, restyled: () => void) {
    this.#stage = stage;
    const shadow = stage.attachShadow({ mode: "open" });
    shadow.append(this.#slot, this.layer, this.page, createSentinel(restyled), this.#spacer, this.#content);
  }

  /** Sheets are lost on the way to another document. */
  dress(): void {
    (this.#stage.shadowRoot as ShadowRoot).adoptedStyleSheets = sheetsFor(this.#stage, SHADOW_CSS);
  }

  get slotted(): Element | undefined {
    return this.#slot.assignedElements({ flatten: true })[0];
  }

  /** A gradient takes the place of a scene that cannot be drawn, unless the page has a picture there. */
  standInForScene(needed: boolean): void {
    this.layer.classList.toggle("sceneless", needed && !isSet(getComputedStyle(this.#stage).backgroundImage));
  }

  /**
   * Cards above a canvas are otherwise squashed into one layer as large as the stage, which is slow to composite.
   * `left` gives each its own without making it a containing block or a backdrop root.
   */
  promoteCards(count: number): void {
    this.#content.style.setProperty("--frost-promotion", count > MAX_LAYERS ? "auto" : "left");
  }

  styleWrappedMedia(): void {
    const { adoptedStyleSheets } = this.#stage.getRootNode() as Document | ShadowRoot;
    for (const sheet of sheetsFor(this.#stage, backdropCss)) {
      if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.unshift(sheet);
    }
  }

  /**
   * Props the stage open if it has no height. `aspect-ratio` on the stage itself would also narrow one that has
   * a height, and stretch one that has content. Says whether the prop came or went.
   */
  keepRatio([width, height]: number[]): boolean {
    if (!this.ratioDue) return false;
    this.ratioDue = false;
    const spacer = this.#spacer;
    const stage = this.#stage;
    const wasHidden = spacer.hidden;
    const { paddingTop, paddingBottom } = getComputedStyle(stage);
    const spare = () =>
      stage.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom) - spacer.offsetHeight;
    if (!spacer.hidden && (Math.abs(spare()) > 1.5 || [...stage.childNodes].some(isInFlow)))
      spacer.hidden = true;
    if (spacer.hidden && width && height && spare() < 1) spacer.hidden = false;
    if (width && height) spacer.style.aspectRatio = `${width}/${height}`;
    return spacer.hidden !== wasHidden;
  }
}
