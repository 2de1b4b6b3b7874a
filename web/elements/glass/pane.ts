// A card's glass: what was last read of the card, and the CSS that stands in for WebGL or adds to it.

import type { Rect, Rgba } from "../../core/types";
import { parseColor } from "../../dom/color";
import { create } from "../../dom/nodes";
import { prefers } from "../../dom/preferences";
import { NOWHERE } from "../../dom/rect";
import { sheetOf } from "../../dom/sheets";
import { childrenOf, isText } from "../../dom/tree";
import { isSet } from "../../dom/values";
import type { Mover } from "../../drag/mover";
import moverCss from "../../drag/mover.css";
import cardCss from "../card.css";
import type { Director } from "../director";
import { type Box, type Clip, readRadii } from "../layout/geometry";
import type { Mark } from "../layout/marks";
import type { Place } from "../layout/place";
import { createSentinel, sentinelCss } from "../sentinel";
import { blurOf, coatFor, rimOf, saturate, solidTint, tintAbove } from "./css-glass";
import { LOOK_PROPERTIES, type Look, presetCss, readLook } from "./look";
import { PRESETS, type PresetName } from "./presets";

/**
 * - `webgl2`: the stage draws it.
 * - `css`: CSS glass for as long as its reason lasts.
 * - `standby`: CSS glass for a moment, made to look as near to WebGL glass as it can.
 * - `away`: too far off screen to draw, with standby glass in case a scroll outruns us.
 */
export type Mode = "webgl2" | "css" | "standby" | "away";

export interface CardElement extends HTMLElement {
  readonly preset: PresetName;
  readonly glass: string;
  readonly ink: string;
  readonly bump: string;
  readonly stain: string;
}

export interface Placement extends Box {
  readonly place: Place;
  readonly clip: Clip;
}

const WATCHED =
  "border-radius,opacity,z-index,order,position,overflow,background-color,border-color,box-shadow,clip-path,mask-image,filter,transform,translate,rotate,scale";
const BASE_CSS = cardCss + moverCss + sentinelCss(WATCHED, `color,visibility,${LOOK_PROPERTIES}`);
const LIGHT_INK = "#fff";
const DARK_INK = "#111";

const baseSheets: Record<string, CSSStyleSheet> = {};

function hasText(node: Node): boolean {
  if (!(node instanceof Element)) return isText(node);
  if (node.matches("style,script")) return false;
  return node.matches("input,textarea") || [...childrenOf(node)].some(hasText);
}

export class Pane {
  readonly element: CardElement;
  readonly shadow: ShadowRoot;
  mover!: Mover;
  /** Of the stage that the card is in. */
  director?: Director;
  look!: Look;
  radii: string[] = [];
  background!: Rgba;
  /** A child of the card can frost what is under the card, and stays in place. */
  takesVeil = true;
  /** The card asks for CSS glass. */
  wantsCss = false;
  autoInk = false;
  maps = { bump: "", stain: "" };

  /** Unset while the card is not rendered. */
  placement?: Placement;
  /** What can be seen of it, in the stage. */
  bounds: Rect = NOWHERE;
  /** Its own content, in its own pixels, kept once a card above has asked for it. */
  marks?: Mark[];
  mode: Mode = "standby";
  /** The veil's style under WebGL glass. */
  veil = "";
  /** 1 over a light backdrop, -1 over a dark one, 0 until measured. */
  behind = 0;

  readonly #veil = create("div", { className: "veil" });
  #preset!: PresetName;
  /** A positioned child would not stay on the card's box. */
  #unanchored = false;
  #holdsCards = false;
  #summary = "";
  #hostCss = "";
  #veilCss = "";

  constructor(element: CardElement, restyled: (property: string) => void) {
    this.element = element;
    this.shadow = element.attachShadow({ mode: "open" });
    this.shadow.append(createSentinel(restyled), this.#veil, create("slot"));
    this.adopt();
  }

  adopt(): void {
    // Until the card is connected, `preset` may be anything that was set before its upgrade.
    const preset = Object.hasOwn(PRESETS, this.element.preset) ? this.element.preset : "frosted";
    this.#preset = preset;
    const kind = preset + this.#holdsCards;
    baseSheets[kind] ??= sheetOf(BASE_CSS + presetCss(PRESETS[preset], this.#holdsCards));
    const ink = this.behind && this.element.ink ? (this.behind > 0 ? DARK_INK : LIGHT_INK) : "";
    const own = sheetOf(`:host{${this.#hostCss}${ink && `color:${ink}!important`}}`);
    this.shadow.adoptedStyleSheets = [baseSheets[kind], own];
  }

  /** A card has been put inside this one. */
  holdCards(): void {
    if (this.#holdsCards) return;
    this.#holdsCards = true;
    this.adopt();
  }

  /** Says whether anything differs from the last reading. */
  readStyle(): boolean {
    const { element } = this;
    const style = getComputedStyle(element);
    const before = this.#summary;
    this.look = readLook(style, PRESETS[this.#preset]);
    if (!hasText(element)) this.look.contrast = 1;
    this.radii = readRadii(style);
    this.#unanchored = /auto|scroll/.test(style.overflow) || style.position === "static";
    // While the tint is the background colour, the page's own cannot be told from it.
    this.background = parseColor(this.#unanchored && this.#hostCss ? "transparent" : style.backgroundColor);
    // Each of these makes the card a backdrop root, beyond which its children see nothing.
    const encloses =
      style.opacity !== "1" ||
      [style.filter, style.clipPath, style.maskImage].some(isSet) ||
      style.mixBlendMode !== "normal" ||
      /opacity|filter/.test(style.willChange);
    this.takesVeil = !encloses && !this.#unanchored && !style.backgroundImage.includes("url(");
    this.wantsCss = element.glass === "css";
    this.autoInk = !!element.ink;
    this.maps = { bump: element.bump, stain: element.stain };
    const traits = [this.takesVeil, this.wantsCss, this.autoInk, this.#unanchored, this.#holdsCards];
    this.#summary = JSON.stringify([this.look, this.radii, this.background, this.maps, traits]);
    return before !== this.#summary;
  }

  paint(mode: Mode): void {
    const [hostCss, veilCss] = mode === "webgl2" ? ["", this.veil] : this.#cssGlass(mode !== "css");
    if (veilCss !== this.#veilCss) this.#veil.style.cssText = veilCss;
    this.#veilCss = veilCss;
    if (hostCss === this.#hostCss) return;
    this.#hostCss = hostCss;
    this.adopt();
  }

  #cssGlass(standby: boolean): [host: string, veil: string] {
    const { look } = this;
    const solid = prefers("solidity");
    const { limiter, tint } = coatFor(look, solid ? solidTint(look) : look.tint, standby && !solid);
    const filter = solid ? "" : `backdrop-filter:${blurOf(look)}${saturate(look.saturation)}${limiter};`;
    let coat = tint[3] ? tintAbove(this.background, tint) : "";
    if (this.#unanchored) return [filter + coat, ""];
    coat += rimOf(look);
    // A filter on the card itself would hide the backdrop from the cards inside it.
    return this.#holdsCards && this.takesVeil ? ["", filter + coat] : [filter, coat];
  }
}
