// Turns a stage's panes and backdrop into frames for the core, and draws those that differ.

import { CARD_FLOATS, CardField, type Core, type Frame, type Renderer } from "../core/types";
import { localRect } from "./geometry";
import { Maps } from "./maps";
import type { Meter } from "./meter";
import { packCard } from "./pack";
import type { Pane, Placement } from "./pane";
import { area, intersect } from "./rect";
import type { Surface } from "./surface";
import { fitOutput, type View } from "./view";

export type Technique = Pick<Frame, "grab" | "kernel" | "iterations" | "spread">;

export class Painter {
  /** The last frame, drawn or not, and the panes in it. */
  frame?: Frame;
  drawn: Pane[] = [];
  /** How far past their boxes the cards see, in device pixels. */
  reach = 0;

  readonly #surface: Surface;
  readonly #maps: Maps;
  readonly #meter: Meter;
  readonly #wake: () => void;
  #records = new WeakMap<Pane, Float32Array>();
  #cards = new Float32Array();
  #stale = true;
  #measures = false;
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
    if (pane) this.#records.delete(pane);
    else this.#records = new WeakMap();
    this.#stale = true;
  }

  redraw(): void {
    this.#shown = "";
  }

  hide(): void {
    this.redraw();
    this.#surface.hide();
    this.#meter.dismiss([]);
  }

  /** Says whether the canvas is now right; it is not while shaders compile. `version` stands for the picture. */
  draw(
    panes: Pane[],
    view: View,
    backdrop: Frame["backdrop"],
    version: number,
    technique: Technique,
  ): boolean {
    const renderer = this.#surface.renderer as Renderer;
    const core = this.#surface.core as Core;
    if (renderer !== this.#renderer) {
      this.#renderer = renderer;
      this.#compiled = false;
      this.#maps.forgetTextures();
      this.#view = undefined;
      this.redraw();
    }
    if (view !== this.#view) this.forget();
    this.#view = view;
    if (this.#stale || (!panes.length && this.drawn.length)) this.#pack(panes, view, renderer, core);
    this.#meter.dismiss(this.drawn);

    const cards = this.#cards;
    const whole = localRect(view.window);
    const touched = backdrop.kind === "scene" ? whole : intersect(core.drawnBounds(cards), whole);
    const output = touched === whole ? whole : fitOutput(touched, view, this.frame?.output);
    const frame = { width: whole.width, height: whole.height, output, backdrop, cards, ...technique };
    this.frame = frame;
    if (!area(touched)) {
      this.hide();
      return true;
    }

    const time = backdrop.kind === "scene" ? backdrop.time : [backdrop.clip, backdrop.background, version];
    const shown = JSON.stringify([view, output, backdrop.rect, time, technique]);
    if (shown === this.#shown) return true;
    this.#compiled ||= renderer.prepare(frame);
    if (!this.#compiled) return false;
    this.#surface.show({ ...output, x: output.x + view.window.x, y: output.y + view.window.y }, view.ratio);
    renderer.draw(frame);
    this.#shown = shown;
    if (this.#measures) {
      this.#meter.measure(renderer, this.drawn, (missedDraw) => {
        if (missedDraw) this.redraw();
        this.#wake();
      });
    }
    return true;
  }

  #pack(panes: Pane[], view: View, renderer: Renderer, core: Core): void {
    this.#stale = false;
    this.drawn = panes.filter(
      (pane) => pane.mode === "webgl2" && pane.placement?.place.opacity && area(pane.bounds),
    );
    const cards = new Float32Array(this.drawn.length * CARD_FLOATS);
    this.#measures = false;
    this.drawn.forEach((pane, index) => {
      let record = this.#records.get(pane);
      if (!record) {
        record = packCard(pane, pane.placement as Placement, view, {
          measured: this.#meter.wants(pane),
          bumpTexture: this.#maps.idFor(pane, "bump", renderer),
          stainTexture: this.#maps.idFor(pane, "stain", renderer),
        });
        this.#records.set(pane, record);
      }
      this.#measures ||= record[CardField.measured] > 0;
      cards.set(record, index * CARD_FLOATS);
    });
    this.#maps.keepFor(panes);
    if (differs(cards, this.#cards)) this.redraw();
    this.#cards = cards;
    this.reach = core.reach(cards);
  }
}

function differs(a: Float32Array, b: Float32Array): boolean {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index < a.length || a.length !== b.length;
}
