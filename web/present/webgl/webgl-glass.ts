// Draws a stage's WebGL glass, and its scene.

import type { BackdropLayer } from "../../backdrop/layer";
import type { UploadTarget } from "../../backdrop/upload";
import type { Core, Frame, Renderer, Stats, Technique } from "../../core/api";
import type { Choice } from "../../decide/choose-for-cards";
import type { RendererState } from "../../decide/facts";
import { grey } from "../../dom/color";
import { screenColorSpace } from "../../dom/pixels";
import { area, NOWHERE, type Rect, scaled } from "../../dom/rect";
import type { Space } from "../../observe/geometry";
import type { Page } from "../../observe/survey";
import { CardRecords } from "./card-records";
import { ContrastRequests } from "./contrast-requests";
import type { GlassCanvas } from "./glass-canvas";
import { Meter } from "./meter";
import { SceneClock } from "./scene-clock";
import { StackLayers } from "./stack-layers";
import { StainMaps } from "./stain-maps";

const TOTALS = ["frames", "grabs", "blurPasses", "drawCalls"] as const;

export interface DrawRequest {
  readonly page: Page;
  /** Those that get WebGL glass or are only measured, in paint order. */
  readonly cards: readonly Choice[];
  readonly technique: Technique;
  /** Unset over a backdrop of pictures. `frameTime` is 0 outside an animation frame. */
  readonly scene?: { readonly running: boolean; readonly frameTime: number };
  /** Upload the whole backdrop, as a snapshot needs. */
  readonly whole: boolean;
}

export interface WebGlListener {
  /** Asks for a frame. */
  changed(): void;
  /** A card's tone has changed. */
  toned(card: Element): void;
}

export class WebGlGlass {
  readonly canvas: GlassCanvas;
  readonly meter: Meter;
  readonly #core: Core;
  readonly #maps: StainMaps;
  readonly #records: CardRecords;
  readonly #requests = new ContrastRequests();
  readonly #listener: WebGlListener;
  readonly #clock = new SceneClock();
  #renderer?: Renderer;
  #layers?: StackLayers;
  #compiled = false;
  #refused = false;
  /** The last frame showed an image that was drawn for another size. */
  #stretched = false;
  /** The totals of earlier renderers. */
  #past: Stats;

  /** `past` is what the stage has counted so far. */
  constructor(core: Core, canvas: GlassCanvas, past: Stats, listener: WebGlListener) {
    this.#core = core;
    this.#past = past;
    this.#listener = listener;
    const recordsChanged = () => {
      this.#records.forget();
      listener.changed();
    };
    this.canvas = canvas;
    this.#maps = new StainMaps(recordsChanged);
    this.meter = new Meter({
      changed: (card) => {
        listener.toned(card);
        recordsChanged();
      },
      finished: (missedDraw) => {
        if (missedDraw) this.#renderer?.invalidate();
        listener.changed();
      },
    });
    this.#records = new CardRecords(this.meter, this.#requests, this.#maps);
  }

  get state(): RendererState {
    return this.canvas.failure ?? (this.#refused ? "refused" : this.#compiled ? "ready" : "loading");
  }

  get stats(): Stats {
    const stats = { ...this.#past, textureBytes: 0, backdropBytes: 0, ...this.#renderer?.stats };
    if (this.#renderer) for (const name of TOTALS) stats[name] += this.#past[name];
    return stats;
  }

  /** The glass is drawn, but a texture or the first choice of ink is still to come. */
  get incomplete(): boolean {
    return this.#maps.loading || !!this.meter.warmingUp;
  }

  /** It will have more to do in the next frame, with no further change. */
  get unfinished(): boolean {
    return (!!this.#renderer && this.state === "loading") || this.#stretched;
  }

  /** The part of the stage that the canvas can cover. */
  reach(space: Space): Rect {
    const workArea = this.state === "ready" ? this.#renderer?.chooseWorkArea(space) : undefined;
    return workArea ? scaled(workArea.rect, 1 / workArea.pixelRatio) : NOWHERE;
  }

  /** Where a canvas can put pixels that will not last until the next frame. */
  targetFor(layer: BackdropLayer): UploadTarget | undefined {
    return "getContext" in layer.element ? this.#layers?.textureFor(layer) : undefined;
  }

  /** Takes a context and starts compiling, for which the backdrop need not have loaded. */
  prepare({ page, technique, scene }: DrawRequest): void {
    // The scene's colours are sRGB.
    const gl = this.canvas.open(scene ? "srgb" : screenColorSpace());
    if (!gl || this.#compiled || this.#refused) return;
    this.#attempt(() => {
      this.#renderer ??= this.#core.createRenderer(gl);
      this.#layers ??= new StackLayers(this.#renderer);
      const workArea = this.#renderer.chooseWorkArea(page.space);
      this.#records.send(
        page.cards
          .filter(({ placement }) => placement?.exact)
          .map((surveyed) => ({ surveyed, glass: { reason: null } })),
        this.#renderer,
      );
      const { stack } = page;
      this.#compiled = this.#renderer.compile({
        ...technique,
        sceneTime: scene && 0,
        background: grey(0),
        layers: stack ? this.#layers.outline(stack, workArea) : [],
        still: scene ? !scene.running : !stack?.layers.some(({ art }) => art.pixels?.rasterized === false),
      });
    });
  }

  /** If it fails, its `state` or that of a layer changes. */
  draw(request: DrawRequest): void {
    const renderer = this.#renderer as Renderer;
    const { page, cards } = request;
    this.#attempt(() => {
      this.#records.send(cards, renderer);
      this.#maps.keepFor(page.cards);
      const workArea = renderer.chooseWorkArea(page.space);
      const frame = this.#frameFor(request, renderer);
      if (!frame) return;
      this.#stretched = !!this.#layers?.stretched;
      const { output, changed } = renderer.plan(frame);
      if (!area(output)) return this.hide();
      if (!changed) return;
      this.canvas.show(output, workArea.pixelRatio, renderer.maxSize);
      if (renderer.draw()) this.meter.measure(renderer, this.#records.elements);
      this.#requests.answer(cards, renderer);
    });
    this.#requests.answer();
  }

  hide(): void {
    this.canvas.hide();
    this.#renderer?.invalidate();
    this.#requests.answer();
    this.#stretched = false;
  }

  /** Draws the next frame even if nothing has changed, and tries again what the GPU refused. */
  invalidate(): void {
    this.#refused = false;
    this.#renderer?.invalidate();
  }

  /** Resolves to nothing unless the canvas holds what shows behind the card's text. */
  measureContrast(card: Element): Promise<number | undefined> {
    this.#records.forget();
    this.#renderer?.invalidate();
    this.#listener.changed();
    return this.#requests.add(card);
  }

  snapshot(): Promise<ImageData> | undefined {
    return this.#renderer?.snapshot();
  }

  /** Uploads what the frame needs. Gives nothing if a picture cannot be read. */
  #frameFor({ page, cards, scene, technique, whole }: DrawRequest, renderer: Renderer): Frame | undefined {
    const stackLayers = this.#layers as StackLayers;
    const view = {
      workArea: renderer.chooseWorkArea(page.space),
      sight: whole ? undefined : renderer.sight(technique),
      magnify: cards.reduce((most, { surveyed }) => Math.max(most, surveyed.style.look.magnify), 1),
    };
    const layers = page.stack ? stackLayers.update(page.stack, view) : [];
    return (
      layers && {
        ...technique,
        sceneTime: scene && this.#clock.advance(scene.frameTime, scene.running),
        background: page.ground?.background ?? grey(0),
        layers,
        still: scene ? !scene.running : stackLayers.still && !page.shifting,
      }
    );
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#refused = !this.canvas.failure;
      if (this.#refused) console.warn(error);
    }
  }

  /** For when the context goes. */
  dropRenderer(): void {
    this.#past = this.stats;
    this.#renderer?.dispose();
    this.#renderer = undefined;
    this.#compiled = this.#refused = false;
    this.#layers = undefined;
    this.#maps.forgetTextures();
    this.#records.forget();
    this.#requests.answer();
  }
}
