// A card's glass: what was last read of the card, and the CSS that stands in for WebGL or adds to it.

import type { Rect, Rgba } from "../../core/types";
import { parseColor } from "../../dom/color";
import { create } from "../../dom/nodes";
import { styleOverride } from "../../dom/override";
import { prefers } from "../../dom/preferences";
import { NOWHERE } from "../../dom/rect";
import { sheetsFor } from "../../dom/sheets";
import { childrenOf, isText } from "../../dom/tree";
import { isGroup } from "../../dom/values";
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

const baseCss: Record<string, string> = {};

function hasText(node: Node): boolean {
  if (!(node instanceof Element)) return isText(node);
  if (node.matches("style,script")) return false;
  // No observer reports what a component renders later.
  const isComponent = /^(?!frost-).*-/.test(node.localName);
  return isComponent || node.matches("input,textarea") || [...childrenOf(node)].some(hasText);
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
  /** The card asks for CSS glass, or has a shape that only CSS can draw. */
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
  #hasFaded = false;
  #summary = "";
  #hostCss = "";
  #veilCss = "";
  #shadows = "";
  /** Adds to the page's `box-shadow`, which a rule of ours would yield to. */
  readonly #cast: (style: Keyframe | null) => void;

  constructor(element: CardElement, restyled: (property: string) => void) {
    this.element = element;
    this.#cast = styleOverride(element, "add");
    this.shadow = element.attachShadow({ mode: "open" });
    this.shadow.append(createSentinel(restyled), this.#veil, create("slot"));
    this.adopt();
  }

  adopt(): void {
    // Until the card is connected, `preset` may be anything that was set before its upgrade.
    const preset = Object.hasOwn(PRESETS, this.element.preset) ? this.element.preset : "frosted";
    this.#preset = preset;
    const kind = preset + this.#holdsCards;
    baseCss[kind] ??= BASE_CSS + presetCss(PRESETS[preset], this.#holdsCards);
    const ink = this.behind && this.element.ink ? (this.behind > 0 ? DARK_INK : LIGHT_INK) : "";
    const own = `:host{${this.#hostCss}${ink && `color:${ink}!important`}}`;
    this.shadow.adoptedStyleSheets = sheetsFor(this.element, baseCss[kind], own);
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
    this.background = parseColor(style.backgroundColor);
    this.#hasFaded ||= style.opacity !== "1";
    this.takesVeil =
      !isGroup(element, style, this.#hasFaded) &&
      !this.#unanchored &&
      !style.backgroundImage.includes("url(");
    const roundCorners = /^(round|superellipse\(1\))?$/.test(style.getPropertyValue("corner-shape"));
    this.wantsCss = element.glass === "css" || !roundCorners;
    this.autoInk = !!element.ink;
    this.maps = { bump: element.bump, stain: element.stain };
    const traits = [this.takesVeil, this.wantsCss, this.autoInk, this.#unanchored, this.#holdsCards];
    this.#summary = JSON.stringify([this.look, this.radii, this.background, this.maps, traits]);
    return before !== this.#summary;
  }

  paint(mode: Mode): void {
    const [hostCss, veilCss, boxShadow = ""] =
      mode === "webgl2" ? ["", this.veil] : this.#cssGlass(mode !== "css");
    if (veilCss !== this.#veilCss) this.#veil.style.cssText = veilCss;
    this.#veilCss = veilCss;
    if (boxShadow !== this.#shadows) this.#cast(boxShadow ? { boxShadow } : null);
    this.#shadows = boxShadow;
    if (hostCss === this.#hostCss) return;
    this.#hostCss = hostCss;
    this.adopt();
  }

  #cssGlass(standby: boolean): [host: string, veil: string, shadows?: string] {
    const { look, background } = this;
    const solid = prefers("solidity");
    const { limiter, tint } = coatFor(look, solid ? solidTint(look) : look.tint, standby && !solid);
    // Ahead of the blur, the browser runs a limiter on far fewer pixels.
    const [saturation, blur] = [saturate(look.saturation), blurOf(look)];
    const filter = solid
      ? ""
      : `backdrop-filter:${limiter ? saturation + limiter + blur : blur + saturation};`;
    const color = tintAbove(background, tint);
    const rim = rimOf(look);
    // WebKit drops a shadow whose spread fills the box, but not one whose offset does.
    if (this.#unanchored) return [filter, "", [...rim, `inset 0 9999px ${color}`].join()];
    const coat = (tint[3] ? `background:${color};` : "") + (rim.length ? `box-shadow:${rim};` : "");
    // A filter on the card itself would hide the backdrop from cards inside it, and make fixed children jump.
    const veiled = this.takesVeil && (this.#holdsCards || (standby && background[3] < 1));
    return veiled ? ["", filter + coat] : [filter, coat];
  }
}
