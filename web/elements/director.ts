// Runs one stage: takes in what has changed, and each frame reads, judges, draws and paints.

import { type Core, type Frame, MAX_CARDS } from "../core/types";
import { keepInView } from "../drag/mover";
import { Backdrop } from "./backdrop";
import { lineage } from "./dom";
import type { GlassRenderer } from "./events";
import { localRect, readSpace, type Space } from "./geometry";
import { directors, type Resident, settleHomeless } from "./homes";
import { Judge } from "./judge";
import { Layout } from "./layout";
import { Maps } from "./maps";
import { Meter } from "./meter";
import { Painter, type Technique } from "./painter";
import type { Mode, Pane } from "./pane";
import { isTurned } from "./place";
import { prefers } from "./preferences";
import { area } from "./rect";
import { schedule, scheduleForThisPaint } from "./scheduler";
import { Shell } from "./shell";
import { Status } from "./status";
import { Surface } from "./surface";
import { type Obstacle, TOO_MANY_CARDS, type Trouble, WAITING } from "./trouble";
import { chooseView, scaled, toWindow, type View } from "./view";
import { watchStage } from "./watchers";

export interface StageElement extends HTMLElement, Technique {
  readonly scene: boolean;
  readonly paused: boolean;
  readonly update: string;
  readonly glass: string;
}

const SCROLL_REST_MS = 150;
/** How long a backdrop may load before `ready` stops waiting for it. */
const PATIENCE_MS = 10_000;
/** A longer gap between frames is a pause, which the scene does not jump over. */
const MAX_STEP_MS = 100;

export class Director {
  readonly stage: StageElement;
  readonly residents = new Set<Resident>();
  readonly status: Status;
  readonly surface: Surface;

  readonly #shell: Shell;
  readonly #layout: Layout;
  readonly #judge: Judge;
  readonly #backdrop: Backdrop;
  readonly #maps: Maps;
  readonly #meter: Meter;
  readonly #painter: Painter;
  readonly #animations = new Set<Animation>();
  readonly #scrolling = new Set<Element>();
  /** Whether the stage is on screen, and whether it is near; unknown at first. */
  #sight: (boolean | undefined)[] = [];
  #stopWatching?: () => void;
  #scrollTimer?: ReturnType<typeof setTimeout>;
  #patienceTimer?: ReturnType<typeof setTimeout>;
  #impatient = false;
  #space?: Space;
  #view?: View;
  /** The stage may have moved against the screen. */
  #adrift = true;
  #judgeAll = true;
  /** The panes' boxes were kept up in the last frame. */
  #placed = false;
  /** What every card shows, when that is not for each to decide. */
  #override?: Mode;
  #refusal?: Trouble;
  #snapshots = 0;
  #clock = 0;
  #tickedAt?: number;

  constructor(stage: StageElement) {
    const repack = () => {
      this.#painter.forget();
      this.#wake();
    };
    this.stage = stage;
    this.status = new Status(stage);
    this.#shell = new Shell(stage, () => this.shifted());
    this.#layout = new Layout(stage);
    this.#judge = new Judge(stage, this.#layout);
    this.#backdrop = new Backdrop(() => this.shifted(), this.#wake);
    this.surface = new Surface(this.#shell.layer, () => scheduleForThisPaint(this.#run));
    this.#maps = new Maps(repack);
    this.#meter = new Meter(
      (pane) => this.restyled(pane.element),
      (missedDraw) => {
        if (missedDraw) this.#painter.redraw();
        this.#wake();
      },
    );
    this.#painter = new Painter(this.surface, this.#maps, this.#meter);
  }

  connect(): void {
    directors.set(this.stage, this);
    this.#stopWatching?.();
    this.#stopWatching = watchStage(this, this.#shell.layer);
    this.#shell.styleBackdrop();
    if (this.stage.glass !== "css") this.surface.load();
    clearTimeout(this.#patienceTimer);
    this.#patienceTimer = setTimeout(() => {
      this.#impatient = true;
      if (this.status.renderer === "pending") this.#wake();
    }, PATIENCE_MS);
    if (document.hidden) this.status.settle();
    settleHomeless();
    this.refresh();
    this.followAnimations();
  }

  disconnect(): void {
    directors.delete(this.stage);
    this.#stopWatching?.();
    clearTimeout(this.#patienceTimer);
    // A stage that is only being moved is back by then, and keeps its context.
    queueMicrotask(() => {
      if (this.stage.isConnected) return;
      this.#sight = [];
      this.#animations.clear();
      this.#backdrop.use(undefined);
      this.#painter.hide();
      this.surface.release();
      this.status.settle();
    });
  }

  join(resident: Resident): void {
    this.residents.add(resident);
    this.#layout.add(resident.pane);
  }

  leave(resident: Resident): void {
    this.residents.delete(resident);
    this.#layout.remove(resident.pane);
    this.#wake();
  }

  /** Anything may have changed. */
  refresh(): void {
    this.restyled(this.stage);
  }

  restyled(element: Element): void {
    this.#layout.restyle(element);
    this.#wakeForThisPaint();
  }

  moved(element: Element): void {
    this.#layout.move(element);
    this.#wakeForThisPaint();
  }

  shifted(): void {
    this.#layout.shifted = true;
    this.#wake();
  }

  /** Some cards, or else the stage, changed size. Observers report that after this frame's callbacks. */
  resized(residents: Iterable<Resident> = this.residents): void {
    keepInView([...residents].map((resident) => resident.mover));
    for (const { pane } of residents) if (!pane.placement) this.#layout.restyle(pane.element);
    this.shifted();
    this.#run(undefined);
  }

  seen(index: number, visible: boolean | undefined): void {
    this.#sight[index] = !!visible;
    this.surface.urgency = this.#sight.filter(Boolean).length;
    if (!visible) Surface.offerContexts();
    this.shifted();
  }

  scrolled(scroller: Element): void {
    const outer = scroller === this.stage;
    const view = this.#view;
    if (!this.#placed) return;
    if (outer && view && area(view.window) < area(view.stage)) {
      this.#adrift = true;
      this.#wake();
    }
    const floats = this.#backdrop.floats || this.#layout.panes.some((pane) => pane.placement?.place.floats);
    if (outer && !floats) return;
    if (!this.#scrolling.has(scroller)) {
      this.#scrolling.add(scroller);
      this.#judgeAll = true;
      this.#wake();
    }
    clearTimeout(this.#scrollTimer);
    this.#scrollTimer = setTimeout(() => {
      for (const element of this.#scrolling) if (element !== this.stage) this.#layout.restyle(element);
      this.#scrolling.clear();
      this.shifted();
    }, SCROLL_REST_MS);
  }

  /** Reads again in every frame for as long as the animations of an element, or of all in the stage, run. */
  followAnimations(element?: Element): void {
    for (const animation of (element ?? this.stage).getAnimations({ subtree: true })) {
      const target = (animation.effect as KeyframeEffect | null)?.target;
      if (!target || animation.playState !== "running" || animation.timeline !== document.timeline) continue;
      if (this.#backdrop.wrapper?.contains(target)) {
        // CSS glass stands in until it ends.
        const restyled = () => this.restyled(target);
        animation.finished.then(restyled, restyled);
        restyled();
      } else if (
        this.#layout.members.has(target) ||
        !this.#layout.holderOf(target) ||
        target.querySelector("frost-card")
      ) {
        this.#animations.add(animation);
        this.#wake();
      }
    }
  }

  invalidate(): void {
    if (!this.stage.isConnected) return;
    this.#findBackdrop();
    this.#backdrop.invalidate(this.surface.renderer);
    this.#painter.redraw();
    this.followAnimations();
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
    const standsIn = this.#override === "standby" || (!this.#override && /css|standby/.test(pane.mode));
    return standsIn ? "css" : pane.look ? "webgl2" : "pending";
  }

  /** Resolves to nothing if the card is not drawn. */
  async measureContrast(pane: Pane): Promise<number | undefined> {
    await this.status.ready;
    if (!this.stage.isConnected) return undefined;
    const measured = await new Promise<number | undefined>((resolve) => {
      this.#meter.ask(pane, resolve);
      this.#painter.forget(pane);
      this.#painter.redraw();
      this.#wake();
    });
    return measured;
  }

  async snapshot(): Promise<ImageData> {
    this.#snapshots++;
    if (this.stage.isConnected) {
      const settled = this.status.settled();
      this.shifted();
      this.#run(undefined);
      await settled;
    }
    this.#snapshots--;
    const { frame } = this.#painter;
    const { renderer } = this.surface;
    if (this.status.reason || this.#override || !renderer || !frame)
      throw new Error(this.status.reason ?? "hidden");
    return renderer.snapshot({ ...frame, output: localRect(frame) });
  }

  readonly #wake = (): void => {
    if (this.stage.isConnected) schedule(this.#run);
  };

  #wakeForThisPaint(): void {
    if (this.#placed && !this.#override) scheduleForThisPaint(this.#run);
    else this.#wake();
  }

  #findBackdrop(): void {
    this.#backdrop.use(this.stage.scene ? undefined : this.#shell.slotted);
  }

  /** `time` is given only in an animation frame. */
  readonly #run = (time: number | undefined): void => {
    const { stage, status } = this;
    if (!stage.isConnected) return;
    const layout = this.#layout;
    const near = (this.#sight[1] && !document.hidden) || this.#snapshots > 0;
    const onScreen = !!this.#sight[0] && !document.hidden;
    const refusal = this.#ownTrouble();

    for (const animation of near ? this.#animations : []) {
      layout.restyle((animation.effect as KeyframeEffect).target ?? stage);
      if (animation.playState !== "running") this.#animations.delete(animation);
    }
    this.#read(!!near && (!refusal || stage.scene), !refusal, time !== undefined);
    const hidden = !near || !this.#space || !area(localRect(this.#space));

    let obstacle: Obstacle = stage.scene ? undefined : (refusal ?? this.#backdrop.check());
    this.#backdrop.follow(
      onScreen &&
        !refusal &&
        (stage.update !== "manual" || !(this.#backdrop.media instanceof HTMLCanvasElement)),
    );
    let judged: Pane[] = [];
    const ticks = stage.scene && onScreen && !stage.paused && !prefers("stillness");
    const slips = this.#backdrop.floats && !stage.scene && this.#scrolling.has(stage);
    if (!hidden && (!obstacle || obstacle === WAITING)) {
      this.surface.load();
      const lack = this.surface.acquire();
      obstacle =
        lack === WAITING ? WAITING : (lack ?? obstacle ?? this.#refusal ?? (slips ? WAITING : undefined));
      if (!obstacle) {
        if (ticks && time !== undefined)
          this.#clock += Math.max(0, Math.min(time - (this.#tickedAt ?? time), MAX_STEP_MS));
        if (time !== undefined) this.#tickedAt = ticks ? time : undefined;
        [obstacle, judged] = this.#draw(!refusal, !ticks);
        if (ticks) this.#wake();
      }
    }
    if (hidden && this.surface.evicted) obstacle ??= { reason: "context-limit" };
    if (obstacle || hidden) {
      this.#painter.hide();
      this.#judgeAll = true;
    }
    if (obstacle === WAITING && this.#impatient && status.renderer === "pending")
      obstacle = { reason: "no-backdrop" };
    if (refusal && !stage.scene) this.surface.release();
    this.#shell.layer.classList.toggle("sceneless", stage.scene && !!obstacle && obstacle !== WAITING);

    const trouble = refusal ?? (obstacle === WAITING ? undefined : obstacle);
    const waits = obstacle === WAITING;
    const lasting = trouble || (waits && status.renderer === "css");
    this.#paint(lasting ? "css" : hidden ? "away" : waits ? "standby" : undefined, judged);

    if (trouble || !(waits || hidden)) status.report(trouble);
    const foundHidden = hidden && (this.#sight[1] !== undefined || document.hidden) && !(near && waits);
    const unfinished = !trouble && (waits || this.#meter.busy || (this.#maps.loading && !this.#impatient));
    if (foundHidden || (!hidden && !unfinished) || (trouble && (!stage.scene || !waits))) status.settle();
    if (layout.dirty || (near && this.#animations.size)) this.#wake();
  };

  /** The reasons for CSS glass that hold whatever the backdrop and the browser can do. */
  #ownTrouble(): Trouble | undefined {
    if (this.stage.glass === "css" || prefers("solidity")) return { reason: "preference" };
    return this.#layout.members.size > MAX_CARDS ? TOO_MANY_CARDS : undefined;
  }

  #read(needsSpace: boolean, needsBoxes: boolean, mayResize: boolean): void {
    const layout = this.#layout;
    const placed = needsSpace && needsBoxes;
    if (placed && !this.#placed) layout.restyle(this.stage);
    if (!placed) layout.unwatchAll();
    this.#placed = placed;
    if (!layout.dirty && !this.#adrift) {
      layout.rest();
      return;
    }
    this.#adrift = false;

    const old = this.#space;
    const turned = lineage(this.stage).some((element) => isTurned(getComputedStyle(element)));
    const space = readSpace(this.#shell.layer, turned);
    this.#space = space;
    if (Math.abs(space.width - (old?.width ?? 0)) + Math.abs(space.height - (old?.height ?? 0)) > 0.1) {
      layout.shifted = true;
      layout.unwatchAll();
    }
    if (!layout.read(placed ? space : undefined)) return;

    this.#judgeAll = true;
    this.#refusal = undefined;
    this.#judge.forgetMarks();
    this.#shell.styleBackdrop();
    this.#findBackdrop();
    if (needsSpace) this.#backdrop.read(layout.places, space, this.#shell.page);
    // Inside a resize observer's callback a new size would be an error.
    const [width, height] = this.stage.scene ? [16, 9] : this.#backdrop.naturalSize;
    if (mayResize) this.#shell.keepRatio(width, height);
  }

  #draw(withCards: boolean, still: boolean): [Obstacle, judged: Pane[]] {
    const { stage, surface } = this;
    const [layout, painter, backdrop] = [this.#layout, this.#painter, this.#backdrop];
    const space = this.#space as Space;
    const renderer = surface.renderer as NonNullable<Surface["renderer"]>;
    const { reach } = painter;
    const view = chooseView(space, devicePixelRatio * space.scale, reach, renderer.maxSize, this.#view);
    const all = this.#judgeAll || view !== this.#view;
    this.#view = view;
    this.#judgeAll = false;

    const window = scaled(view.window, 1 / view.ratio);
    const { wrapper, media } = backdrop;
    const setting = { space, window, wrapper, media, scrolling: this.#scrolling };
    const judged = withCards ? this.#judge.review(setting, all) : [];
    if (all) painter.forget();
    for (const pane of layout.changed) painter.forget(pane);

    const picture: Frame["backdrop"] | undefined = stage.scene
      ? {
          kind: "scene",
          time: this.#clock / 1000,
          rect: toWindow(scaled(view.stage, 1 / view.ratio), view),
          still,
        }
      : backdrop.picture(renderer, view);
    if (!picture) return [backdrop.check(), judged];
    const { grab, kernel, iterations, spread } = stage;
    try {
      const panes = withCards ? layout.panes : [];
      const drawn = painter.draw(panes, view, picture, backdrop.version, {
        grab,
        kernel,
        iterations,
        spread,
      });
      if (!drawn || (painter.reach > reach && area(view.window) < area(view.stage))) this.#wake();
      if (!drawn) return [WAITING, judged];
    } catch (error) {
      const lost = renderer.gl.isContextLost();
      this.#refusal = lost ? undefined : { reason: "limit", fix: `${error}` };
      return [this.#refusal ?? { reason: "context-lost" }, judged];
    }
    const drawnOrBarred = (pane: Pane) => pane.mode !== "away";
    layout.watch(withCards ? judged.concat(layout.resting).filter(drawnOrBarred) : [], space, (element) => {
      this.followAnimations();
      this.shifted();
      this.moved(element);
    });
    return [undefined, judged];
  }

  #paint(override: Mode | undefined, judged: Pane[]): void {
    const layout = this.#layout;
    const panes = override !== this.#override ? layout.panes : override ? layout.changed : judged;
    this.#override = override;
    for (const pane of panes) pane.paint(pane.wantsCss ? "css" : (override ?? pane.mode));
  }
}
