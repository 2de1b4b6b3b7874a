import { scheduleFirst } from "../dom/scheduler";
import { MOVER_ATTRIBUTES } from "../drag/host";
import { Mover } from "../drag/mover";
import {
  address,
  BaseElement,
  checkAttribute,
  flag,
  keyword,
  reflect,
  reflectAll,
  replayProperties,
  warnOfValue,
} from "./attributes";
import { sharedCore } from "./drawing/surface";
import type { GlassRenderer } from "./events";
import { coatFor } from "./glass/css-glass";
import { Pane } from "./glass/pane";
import { PRESETS, type PresetName } from "./glass/presets";
import { panes, restyle, settle } from "./homes";

const ATTRIBUTES = {
  preset: keyword(Object.keys(PRESETS)),
  glass: keyword(["auto", "css"]),
  ink: keyword(["", "auto"]),
  bump: address,
  stain: address,
  movable: flag,
};
const OFFSETS = ["x", "y", "z"] as const;
const NAMES = [...Object.keys(ATTRIBUTES), ...OFFSETS];

/**
 * A pane of glass that holds ordinary HTML.
 *
 * @tag frost-card
 * @slot - The card's content.
 * @attr {"frosted" | "plain" | "liquid" | "stained"} preset - Supplies the look properties that the page has not set.
 * @attr {"auto" | "css"} glass - `css` forces CSS glass.
 * @attr {"auto"} ink - Turns the card's `color` light or dark with what is behind it.
 * @attr {string} bump - Address of a normal map for the `stained` preset.
 * @attr {string} stain - Address of a tint image for the `stained` preset.
 * @attr {boolean} movable - Can be moved by pointer and keyboard, within the stage.
 * @attr {number} x - Offset from the laid-out position, in CSS pixels.
 * @attr {number} y - Offset from the laid-out position, in CSS pixels.
 * @attr {number} z - Raising order.
 * @cssprop --frost-blur - Gaussian σ, as in `blur()`, 0–512px.
 * @cssprop --frost-blur-end - σ at the far end of a progressive blur.
 * @cssprop --frost-blur-angle - Direction of a progressive blur, as in `linear-gradient()`.
 * @cssprop --frost-tint - A colour; its alpha is the amount.
 * @cssprop --frost-saturation - As in `saturate()`.
 * @cssprop --frost-grain - Grain that is fixed to the card, 0–1.
 * @cssprop --frost-bevel - Width of the curved rim.
 * @cssprop --frost-refraction - Largest displacement at the rim.
 * @cssprop --frost-dispersion - Colour fringes at the rim, 0–1.
 * @cssprop --frost-highlight - Light on the rim, 0–1.
 * @cssprop --frost-shadow - Shadow under the card, 0–1.
 * @cssprop --frost-contrast - WCAG ratio that the glass keeps against the card's `color`; 1 turns it off.
 * @fires {CustomEvent<MoveDetail>} frost-movestart - A move begins. Can be cancelled.
 * @fires {CustomEvent<MoveDetail>} frost-move - The card has a new offset.
 * @fires {CustomEvent<MoveDetail>} frost-moveend - The card has come to rest.
 */
export class FrostCard extends BaseElement {
  /** @internal */
  static readonly observedAttributes = NAMES;

  declare preset: PresetName;
  declare glass: "auto" | "css";
  declare ink: "" | "auto";
  declare bump: string;
  declare stain: string;
  declare movable: boolean;
  declare x: number;
  declare y: number;
  declare z: number;

  readonly #pane: Pane;

  static {
    reflectAll(FrostCard.prototype, ATTRIBUTES);
    for (const name of OFFSETS) {
      reflect(FrostCard.prototype, name, function () {
        return this.#pane.mover[name];
      });
    }
  }

  constructor() {
    super();
    this.#pane = this.#createPane();
    panes.set(this, this.#pane);
  }

  #createPane(): Pane {
    const moved = () => this.#pane.director?.moved(this);
    // A drag changes only the card's box, but in every frame reports `translate`, and in Chromium `z-index` too.
    const isDrag = (property: string) => property === "translate" || (property === "z-index" && this.z > 0);
    const pane = new Pane(this, (property) => (isDrag(property) ? moved() : restyle(this.#pane)));
    pane.mover = new Mover({
      element: this,
      shadow: pane.shadow,
      internals: this.attachInternals(),
      stage: () => this.#pane.director?.stage ?? null,
      core: () => sharedCore.core ?? null,
      moved,
      raised: () => restyle(this.#pane),
      beforeNextDraw: scheduleFirst,
      warn: (name, value, allowed) => warnOfValue(this, name, value, allowed),
    });
    return pane;
  }

  /** Which kind of glass this card shows. */
  get renderer(): GlassRenderer {
    const pane = this.#pane;
    const { director } = pane;
    if (!director) return this.isConnected ? "css" : "pending";
    return director.rendererOf(pane);
  }

  /** The lowest WCAG ratio between the card's `color` and its glass. Under CSS glass, the lowest possible. */
  async measureContrast(): Promise<number> {
    const pane = this.#pane;
    const { director } = pane;
    const measured = await director?.measureContrast(pane);
    if (measured) return measured;
    if (pane.readStyle()) restyle(this.#pane);
    return this.isConnected ? coatFor(pane.look, pane.look.tint, false).ratio : 1;
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    if (this.hasAttribute("tabindex") || !this.#pane.mover.focus(options)) super.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    replayProperties(this, NAMES);
    settle(this.#pane);
    this.#pane.mover.connected();
  }

  /** @internal */
  adoptedCallback(): void {
    this.#pane.adopt();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#pane.mover.disconnected();
    settle(this.#pane);
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if ((MOVER_ATTRIBUTES as readonly string[]).includes(name)) {
      this.#pane.mover.attributeChanged(name, text);
    } else if (text !== old) {
      checkAttribute(this, ATTRIBUTES, name, text);
      this.#pane.adopt();
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "frost-card": FrostCard;
  }
}
