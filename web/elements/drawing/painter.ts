// Turns a stage's panes and backdrop into frames for the core, and draws those that differ.

import { CARD_FLOATS, CardField, type Core, type Extent, type Frame, type Renderer } from "../../core/types";
import { area, intersect, localRect, NOWHERE, unite } from "../../dom/rect";
import type { Pane } from "../glass/pane";
import { Maps } from "./maps";
import type { Meter } from "./meter";
import { packCard } from "./pack";
import type { Surface } from "./surface";
import { fitOutput, type View } from "./view";

const MANY = 100;

export type Technique = Pick<Frame, "grab" | "kernel" | "iterations" | "spread">;

export class Painter {
  /** The last frame, drawn or not, and the panes in it. */
  frame?: Frame;
  drawn: Pane[] = [];

  readonly #surface: Surface;
  readonly #maps: Maps;
  readonly #meter: Meter;
  readonly #wake: () => void;
  /** The panes whose records are out of date; unset for all. */
  #stale?: Set<Pane>;
  #panes?: Pane[];
  #cards = new Float32Array();
  #starts = new Map<Pane, number>();
  #extent: Extent = { drawn: NOWHERE, reach: 0 };
  #renderer?: Renderer;
  #view?: View;
  #compiled = false;
  /** What the canvas shows, besides the cards; empty while it is hidden. */
  #shown = "";

  constructor(surface: Surface, meter: Meter, wake: () => void) {
    this.#surface = surface;
    this.#meter = meter;
    this.#wake = wake;
    this.#maps = new Maps(() => {
      this.forget();
      wake();
    });
  }

  /** The glass is drawn, but a texture or the first choice of ink is still to come. */
  get incomplete(): boolean {
    return this.#maps.loading || !!this.#meter.warmingUp;
  }

  /** The pane's record, or with none every record, must be packed again. */
  forget(pane?: Pane): void {
    if (pane) this.#stale?.add(pane);
    else this.#stale = undefined;
  }

  redraw(): void {
    this.#shown = "";
  }

  hide(): void {
    this.redraw();
    this.#surface.hide();
    this.#meter.dismiss([]);
  }

  /** Brings the cards' records up to date, for `draw`. */
  pack(panes: Pane[], view: View): Extent {
    const renderer = this.#surface.renderer as Renderer;
    if (renderer !== this.#renderer) {
      this.#renderer = renderer;
      this.#compiled = false;
      this.#maps.forgetTextures();
      this.#view = undefined;
      this.redraw();
    }
    if (view !== this.#view) this.forget();
    this.#view = view;
    this.#repack(panes, view, renderer);
    this.#meter.dismiss(this.drawn);
    return this.#extent;
  }

  /** Says whether the canvas is now right; it is not while shaders compile. */
  draw(backdrop: Frame["backdrop"], technique: Technique): boolean {
    const renderer = this.#renderer as Renderer;
    const view = this.#view as View;
    const cards = this.#cards;
    const whole = localRect(view.window);
    const touched = backdrop.kind === "scene" ? whole : intersect(this.#extent.drawn, whole);
    const output = touched === whole ? whole : fitOutput(touched, view, this.frame?.output);
    const frame = { width: whole.width, height: whole.height, output, backdrop, cards, ...technique };
    this.frame = frame;
    if (!area(touched)) {
      this.hide();
      return true;
    }

    const time =
      backdrop.kind === "scene"
        ? backdrop.time
        : [backdrop.clip, backdrop.background, backdrop.texture.version];
    const shown = JSON.stringify([view, output, backdrop.rect, time, technique]);
    if (shown === this.#shown) return true;
    this.#compiled ||= renderer.prepare(frame);
    if (!this.#compiled) return false;
    this.#surface.show({ ...output, x: output.x + view.window.x, y: output.y + view.window.y }, view.ratio);
    renderer.draw(frame);
    this.#shown = shown;
    if (this.drawn.some((_, index) => cards[index * CARD_FLOATS + CardField.measured])) {
      this.#meter.measure(renderer, this.drawn, (missedDraw) => {
        if (missedDraw) this.redraw();
        this.#wake();
      });
    }
    return true;
  }

  /** Packs the stale panes again: in place, unless the list of drawn panes has changed. */
  #repack(panes: Pane[], view: View, renderer: Renderer): void {
    const core = this.#surface.core as Core;
    const stale = this.#stale;
    const isDrawn = (pane: Pane) =>
      pane.mode === "webgl2" && !!pane.placement?.place.opacity && !!area(pane.bounds);
    const [old, oldStarts] = [this.#cards, this.#starts];
    const inPlace =
      stale && panes === this.#panes && [...stale].every((pane) => isDrawn(pane) === oldStarts.has(pane));
    if (!inPlace) {
      this.#panes = panes;
      this.drawn = panes.filter(isDrawn);
      this.#starts = new Map(this.drawn.map((pane, index) => [pane, index * CARD_FLOATS]));
      this.#cards = new Float32Array(this.drawn.length * CARD_FLOATS);
    }
    // Among many cards the canvas has little to shrink by, so the extent only grows, which spares a pass over all.
    let extent = inPlace && this.drawn.length > MANY && stale.size < MANY && this.#extent;
    let differs = old.length !== this.#cards.length;
    for (const pane of inPlace ? stale : this.drawn) {
      const [start, oldStart] = [this.#starts.get(pane), oldStarts.get(pane)];
      if (start === undefined) continue;
      const record =
        stale && !stale.has(pane) && oldStart !== undefined
          ? old.subarray(oldStart, oldStart + CARD_FLOATS)
          : packCard(pane, view, this.#meter.wants(pane), (kind) => this.#maps.idFor(pane, kind, renderer));
      differs ||= record.some((value, index) => value !== old[start + index]);
      this.#cards.set(record, start);
      if (!extent) continue;
      const { drawn, reach } = core.extent(record);
      extent = { drawn: unite(extent.drawn, drawn), reach: Math.max(extent.reach, reach) };
    }
    if (!inPlace || stale.size) this.#maps.keepFor(panes);
    this.#stale = new Set();
    if (!differs) return;
    this.#extent = extent || core.extent(this.#cards);
    this.redraw();
  }
}
