// The WebGL half of a stage's frame: picks the window, judges the cards and has the painter draw.

import type { Frame, Renderer } from "../../core/types";
import { area, grow, scaled } from "../../dom/rect";
import type { Backdrop } from "../backdrop/backdrop";
import { Judge } from "../glass/judge";
import type { Pane } from "../glass/pane";
import type { Space } from "../layout/geometry";
import type { Layout } from "../layout/layout";
import { type Obstacle, type Trouble, WAITING } from "../trouble";
import type { Painter, Technique } from "./painter";
import { chooseView, type View } from "./view";

/** A longer gap between frames is a pause, which the scene does not jump over. */
const MAX_STEP_MS = 100;
/** How far the compositor may scroll before we hear of it, in CSS pixels. */
const SCROLL_MARGIN = 128;
/** For the taps of a card with little or no blur. */
const SIGHT_MARGIN = 4;

export interface Shot {
  readonly renderer: Renderer;
  readonly space: Space;
  readonly scrolling: Set<Element>;
  /** Without cards only the scene is drawn, for CSS glass to lie on. */
  readonly withCards: boolean;
  /** Whether the scene's clock runs, and the animation frame's time if this is one. */
  readonly ticks: boolean;
  readonly time?: number;
  /** More will be looked at than the cards see. */
  readonly whole: boolean;
}

export class Drawing {
  /** The panes that the last draw judged. */
  judged: Pane[] = [];
  /** The last draw needs another after it. */
  unfinished = false;

  readonly #stage: Element & Technique & { scene: boolean };
  readonly #layout: Layout;
  readonly #backdrop: Backdrop;
  readonly #painter: Painter;
  readonly #judge: Judge;
  #view?: View;
  #judgeAll = true;
  #refusal?: Trouble;
  #reach = 0;
  #clock = 0;
  #tickedAt?: number;

  constructor(
    stage: Element & Technique & { scene: boolean },
    layout: Layout,
    backdrop: Backdrop,
    painter: Painter,
  ) {
    this.#stage = stage;
    this.#layout = layout;
    this.#backdrop = backdrop;
    this.#painter = painter;
    this.#judge = new Judge(stage, layout);
  }

  /** The window is less than the stage, and must follow the screen. */
  get partial(): boolean {
    return !!this.#view && area(this.#view.window) < area(this.#view.stage);
  }

  /** Anything in the stage may have moved. */
  reset(): void {
    this.#judgeAll = true;
    this.#refusal = undefined;
    this.#judge.forgetMarks();
  }

  hide(): void {
    this.#judgeAll = true;
    this.#painter.hide();
  }

  draw({ renderer, space, scrolling, withCards, ticks, time, whole }: Shot): Obstacle {
    if (this.#refusal) return this.#refusal;
    const [layout, painter, backdrop] = [this.#layout, this.#painter, this.#backdrop];
    const reach = this.#reach;
    // A fixed backdrop ends with the screen.
    const margin = backdrop.floats ? 0 : reach + SCROLL_MARGIN * devicePixelRatio;
    const view = chooseView(space, devicePixelRatio * space.scale, margin, renderer.maxSize, this.#view);
    const all = this.#judgeAll || view !== this.#view;
    this.#view = view;
    this.#judgeAll = false;

    const { wrapper, media, overlay } = backdrop;
    const window = scaled(view.window, 1 / view.ratio);
    this.judged = withCards
      ? this.#judge.review({ space, window, wrapper, media, overlay, scrolling }, all)
      : [];
    if (all) painter.forget();
    for (const pane of this.judged) painter.forget(pane);

    const { scene, grab, kernel, iterations, spread } = this.#stage;
    try {
      const extent = painter.pack(withCards ? layout.panes : [], view);
      // The classic kernels reach as far as they like.
      const sight =
        whole || kernel !== "gaussian" ? undefined : grow(extent.drawn, extent.reach + SIGHT_MARGIN);
      const picture = scene ? this.#scene(view, ticks, time) : backdrop.picture(renderer, view, sight);
      if (!picture) return backdrop.check();
      const drawn = painter.draw(picture, { grab, kernel, iterations, spread });
      if (this.partial) this.#reach = extent.reach;
      this.unfinished = !drawn || ticks || this.#reach > reach || backdrop.provisional;
      return drawn ? undefined : WAITING;
    } catch (error) {
      if (renderer.gl.isContextLost()) return { reason: "context-lost" };
      this.#refusal = { reason: "limit", fix: `${error}` };
      return this.#refusal;
    }
  }

  #scene({ stage, window }: View, ticks: boolean, time: number | undefined): Frame["backdrop"] {
    if (time) {
      if (ticks) this.#clock += Math.min(time - (this.#tickedAt ?? time), MAX_STEP_MS);
      this.#tickedAt = ticks ? time : undefined;
    }
    const rect = { ...stage, x: -window.x, y: -window.y };
    return { kind: "scene", time: this.#clock / 1000, rect, still: !ticks };
  }
}
