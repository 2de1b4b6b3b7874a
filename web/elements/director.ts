// Runs one stage: takes in what has changed, and each frame reads, draws, paints and reports.

import { type Core, MAX_CARDS } from "../core/types";
import { prefers } from "../dom/preferences";
import { localRect, overlaps } from "../dom/rect";
import { schedule, scheduleForThisPaint } from "../dom/scheduler";
import { screenRect, viewportRect } from "../dom/viewport";
import { Backdrop } from "./backdrop/backdrop";
import { Drawing } from "./drawing/drawing";
import { Meter } from "./drawing/meter";
import { Painter, type Technique } from "./drawing/painter";
import { Surface, sharedCore } from "./drawing/surface";
import type { GlassRenderer } from "./events";
import type { Mode, Pane } from "./glass/pane";
import { directors, settleHomeless } from "./homes";
import type { Space } from "./layout/geometry";
import { Layout } from "./layout/layout";
import { Motions } from "./layout/motions";
import { Survey } from "./layout/survey";
import { Shell } from "./shell";
import { Status } from "./status";
import { type Obstacle, TOO_MANY_CARDS, type Trouble, WAITING } from "./trouble";
import { watchStage } from "./watchers";

export interface StageElement extends HTMLElement, Technique {
  readonly scene: boolean;
  readonly paused: boolean;
  readonly update: string;
  readonly glass: string;
}

export class Director {
  readonly stage: StageElement;
  readonly layout: Layout;
  readonly status: Status;
  readonly surface: Surface;

  readonly #shell: Shell;
  readonly #survey: Survey;
  readonly #motions: Motions;
  readonly #backdrop: Backdrop;
  readonly #meter: Meter;
  readonly #painter: Painter;
  readonly #drawing: Drawing;
  /** Whether the stage is on screen, and whether it is near; unknown at first. */
  #sight: boolean[] = [];
  #stopWatching?: () => void;
  /** A card has moved for no known reason, which may be a script's animation. */
  #strayed = false;
  /** What every card shows, when that is not for each to decide. */
  #override?: Mode;
  #snapshots = 0;

  constructor(stage: StageElement) {
    this.stage = stage;
    this.status = new Status(stage, this.#wake);
    this.#shell = new Shell(stage, this.shifted);
    this.surface = new Surface(this.#shell.layer, () => scheduleForThisPaint(this.#run));
    this.layout = new Layout(stage);
    this.#survey = new Survey(stage, this.#shell.layer, this.layout);
    this.#motions = new Motions(stage, this.layout, this.#wake);
    this.#backdrop = new Backdrop(this.shifted, this.#wake, (fleeting) => {
      if (fleeting) this.#backdrop.capture(this.surface.renderer, true);
      if (this.#sight[0] !== false) this.#wakeForThisPaint();
    });
    this.#meter = new Meter((pane) => this.restyled(pane.element));
    this.#painter = new Painter(this.surface, this.#meter, this.#wake);
    this.#drawing = new Drawing(stage, this.layout, this.#backdrop, this.#painter);
  }

  connect(): void {
    directors.set(this.stage, this);
    this.#shell.dress();
    this.#stopWatching?.();
    this.#stopWatching = watchStage(this, this.#shell.layer);
    if (this.stage.glass !== "css") this.surface.load();
    this.status.connect();
    this.#strayed = true;
    this.findBackdrop();
    settleHomeless();
    this.refresh();
  }

  disconnect(): void {
    directors.delete(this.stage);
    this.#stopWatching?.();
    // A stage that is only being moved is back by then, and keeps its context.
    queueMicrotask(() => {
      if (this.stage.isConnected) return;
      this.#sight = [];
      this.#backdrop.use(undefined);
      this.#drawing.hide();
      this.surface.release();
      this.status.settle();
    });
  }

  leave(pane: Pane): void {
    this.layout.remove(pane);
    this.#wakeForThisPaint();
  }

  /** Anything may have changed. */
  refresh(): void {
    this.restyled(this.stage);
  }

  restyled(element: Element): void {
    this.layout.restyle(element);
    this.#wakeForThisPaint();
  }

  moved(element: Element): void {
    this.layout.move(element);
    this.#wakeForThisPaint();
  }

  readonly shifted = (): void => {
    this.layout.shifted = true;
    this.#wake();
  };

  /** Some cards, or else the stage, changed size. Observers report that after this frame's callbacks. */
  resized(): void {
    this.shifted();
    this.#run();
  }

  seen(index: number, visible: boolean): void {
    this.#sight[index] = visible;
    this.surface.urgency = this.#sight.filter(Boolean).length;
    if (!visible) Surface.offerContexts();
    this.shifted();
  }

  scrolled(scroller: Element): void {
    if (scroller === this.stage ? this.drifted() : this.#survey.placed) this.#motions.scrolled(scroller);
  }

  /** The stage may have moved against the screen. Says whether anything in it would have stayed behind. */
  drifted(): boolean {
    if (!this.#survey.placed && !this.stage.scene) return false;
    if (this.#drawing.partial) {
      this.#survey.adrift = true;
      this.#wake();
    }
    return this.#backdrop.floats || this.layout.panes.some((pane) => pane.placement?.place.floats);
  }

  followAnimations(root: Element): void {
    this.#motions.follow(root, this.#backdrop.wrapper);
  }

  /** A canvas is followed from the moment it is found, since its one frame may come before our first. */
  findBackdrop(): void {
    const { scene, update } = this.stage;
    const backdrop = this.#backdrop;
    backdrop.use(scene ? undefined : this.#shell.slotted);
    if (backdrop.media !== backdrop.wrapper) this.#shell.styleWrappedMedia();
    const wanted = !this.#ownTrouble() && (update !== "manual" || backdrop.media?.localName !== "canvas");
    backdrop.follow(wanted, this.#sight[0] !== false && !document.hidden);
  }

  invalidate(): void {
    if (!this.stage.isConnected) return;
    this.findBackdrop();
    this.#backdrop.capture(this.surface.renderer);
    this.#painter.redraw();
    this.#strayed = true;
    this.refresh();
  }

  useCore(core: Core | null): void {
    this.surface.useCore(core);
    this.refresh();
  }

  rendererOf(pane: Pane): GlassRenderer {
    const { renderer } = this.status;
    if (pane.element.glass === "css") return "css";
    if (renderer !== "webgl2") return renderer;
    if (!pane.look) return "pending";
    return /css|standby/.test(this.#override ?? pane.mode) ? "css" : renderer;
  }

  /** Resolves to nothing if the card is not drawn. */
  async measureContrast(pane: Pane): Promise<number | undefined> {
    await this.status.ready;
    if (!this.stage.isConnected) return undefined;
    const answer = this.#meter.ask(pane);
    this.#painter.forget(pane);
    this.#painter.redraw();
    this.#wake();
    return answer.finally(() => this.#painter.forget(pane));
  }

  async snapshot(): Promise<ImageData> {
    if (this.stage.isConnected) {
      const settled = this.status.settled();
      this.#snapshots++;
      this.refresh();
      this.#run();
      await settled;
      this.#snapshots--;
    }
    const { frame } = this.#painter;
    const { renderer } = this.surface;
    const { reason } = this.status;
    if (reason || this.#override || !renderer || !frame) throw new Error(reason ?? "hidden");
    return renderer.snapshot({ ...frame, output: localRect(frame) });
  }

  readonly #wake = (): void => {
    if (this.stage.isConnected) schedule(this.#run);
  };

  #wakeForThisPaint(): void {
    if (this.#survey.placed && !this.#override && this.stage.isConnected) scheduleForThisPaint(this.#run);
    else this.#wake();
  }

  /** The reasons for CSS glass that hold whatever the backdrop and the browser can do. */
  #ownTrouble(): Trouble | undefined {
    if (this.stage.glass === "css" || prefers("solidity")) return { reason: "preference" };
    return this.layout.members.size > MAX_CARDS ? TOO_MANY_CARDS : undefined;
  }

  /** `time` is that of the animation frame, if this is one. */
  readonly #run = (time?: number): void => {
    const { stage, status, surface } = this;
    if (!stage.isConnected) return;
    // Observers report only after the first paint.
    if (!this.#sight.length && overlaps(viewportRect(stage), screenRect())) {
      this.#sight = [true, true];
      surface.urgency = this.#sight.length;
    }
    const near = (!!this.#sight[1] && !document.hidden) || this.#snapshots > 0;
    const refusal = this.#ownTrouble();
    if (this.#strayed) this.followAnimations(stage);
    this.#strayed = false;
    if (near) this.#motions.step();
    // Inside a resize observer's callback a new size would be an error.
    if (time && this.#shell.keepRatio(stage.scene ? [16, 9] : this.#backdrop.naturalSize)) this.shifted();
    this.#shell.promoteCards(this.layout.members.size);
    this.#read(near && !refusal);

    const { space } = this.#survey;
    const hidden = !near || !space?.width || !space.height;
    let obstacle = stage.scene ? undefined : (refusal ?? this.#backdrop.check());
    if (obstacle === WAITING && status.overdue) obstacle = { reason: "no-backdrop" };
    this.#drawing.unfinished = false;
    if (refusal && !stage.scene) surface.release();
    else if (!hidden && (!obstacle || obstacle === WAITING)) obstacle = this.#draw(obstacle, !refusal, time);
    else if (surface.evicted) obstacle ??= { reason: "context-limit" };
    if (obstacle || hidden) this.#drawing.hide();

    const waits = obstacle === WAITING;
    const trouble = refusal ?? (obstacle === WAITING ? undefined : obstacle);
    this.#shell.standInForScene(stage.scene && !!obstacle && !waits);
    const lasting = trouble || (waits && status.renderer === "css");
    this.#paint(lasting ? "css" : hidden ? "away" : waits ? "standby" : undefined);

    if (trouble || !(waits || hidden)) status.report(trouble);
    const known = this.#sight.length > 1 || document.hidden || (!!trouble && !stage.scene);
    const incomplete = hidden
      ? this.#shell.ratioDue
      : !obstacle && this.#painter.incomplete && !status.overdue;
    const loading = near && (waits || incomplete);
    if (known && !loading) status.settle();
    const busy = this.layout.dirty || this.#drawing.unfinished || this.#shell.ratioDue;
    if (busy || (near && this.#motions.animating)) this.#wake();
  };

  #read(placed: boolean): void {
    const space = this.#survey.read(placed);
    if (!space) return;
    this.#drawing.reset();
    this.findBackdrop();
    this.#backdrop.read(this.layout.places, space, this.#shell.page);
    this.#shell.ratioDue = true;
  }

  #draw(waiting: Obstacle, withCards: boolean, time?: number): Obstacle {
    const { stage, surface } = this;
    const { scrolling } = this.#motions;
    const space = this.#survey.space as Space;
    surface.load();
    // The canvas cannot follow a backdrop that the compositor holds still.
    const slips = this.#backdrop.floats && scrolling.has(stage);
    const obstacle = surface.acquire() ?? waiting ?? (slips ? WAITING : undefined);
    const { renderer } = surface;
    if (obstacle || !renderer) return obstacle;
    const ticks = stage.scene && !!this.#sight[0] && !stage.paused && !prefers("stillness");
    // The inspector, which has its own core, shows the whole grab.
    const whole = this.#snapshots > 0 || surface.core !== sharedCore.core;
    const outcome = this.#drawing.draw({ renderer, space, scrolling, withCards, ticks, time, whole });
    this.layout.watch(this.#drawing.judged, space, () => {
      this.#strayed = true;
      this.#wake();
    });
    return outcome;
  }

  #paint(override: Mode | undefined): void {
    const { layout } = this;
    const panes =
      override !== this.#override ? layout.panes : override ? layout.changed : this.#drawing.judged;
    this.#override = override;
    for (const pane of panes) pane.paint(pane.wantsCss ? "css" : (override ?? pane.mode));
  }
}
