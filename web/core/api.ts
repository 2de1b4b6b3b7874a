// What the elements ask of the C++ core.
//
// The *work area* is the part of a stage that is worked on: whole device pixels on and around the screen. The
// backdrop is mirrored at its edges.

import type { Rgba } from "../dom/color";
import type { Point, Rect } from "../dom/rect";
import type { Look } from "../look/schema";

/** Light, dark or not yet measured. */
export type Tone = 1 | -1 | 0;

/** One card, in the stage's CSS pixels. A record never changes: a card that changes gets a new one. */
export interface CardRecord {
  /** From the border box to the stage. Only its projective 2D part is used. */
  readonly matrix: DOMMatrixReadOnly;
  readonly width: number;
  readonly height: number;
  /** x and y radius of each corner, clockwise from the top left. Overlapping radii shrink as in CSS. */
  readonly radii: readonly number[];
  /** Each corner's parameter of `superellipse()`, from 0 up. */
  readonly cornerShapes: readonly number[];
  /** Cards merge only with others of the same group. */
  readonly group: number;
  /** Edges that are a million pixels away or more clip nothing. */
  readonly clip: Rect;
  readonly clipRadius: number;
  readonly opacity: number;
  readonly look: Look;
  /** The text's colour. */
  readonly ink: Rgba;
  /** Where the contrast holds, from the border box's corner: up to `mostContentBoxes`. None means everywhere. */
  readonly content: readonly Rect[];
  /** The colour that lies between the card's glass and its text. */
  readonly background: Rgba;
  /** The tone that the card was last given. */
  readonly tone: Tone;
  /** Asks for a `Measurement`. The core also measures cards whose ink is readable on both light and dark glass. */
  readonly measured: boolean;
  /** Unset for the built-in ones. */
  readonly bumpTexture?: Texture;
  readonly stainTexture?: Texture;
}

/** Where a stage lies, in its own CSS pixels. */
export interface StageView {
  readonly width: number;
  readonly height: number;
  readonly screen: Rect;
  /** Device pixels to one of the stage's CSS pixels. */
  readonly pixelRatio: number;
  /** The page's own canvas, in its pixels, if the glass is drawn over what that shows. It is the work area. */
  readonly canvas?: Rect;
}

export interface WorkArea {
  /** Below the stage's own where that would need too large a texture. */
  readonly pixelRatio: number;
  /** In device pixels from the stage's corner. */
  readonly rect: Rect;
  /** It is less than the stage, and must follow the screen. */
  readonly partial: boolean;
}

export interface Technique {
  readonly grab: "auto" | "shared" | "per-card";
  readonly kernel: "gaussian" | "cone" | "separable";
  readonly iterations: number;
  readonly spread: number;
}

/** A picture, a box of colour or a group. Lengths are in device pixels. */
export interface Layer {
  readonly texture?: Texture;
  /** Its texture has no transparent texel. */
  readonly opaque?: boolean;
  readonly color?: Rgba;
  /** Where the whole texture or colour lies, and the part that shows, before `matrix`. */
  readonly rect?: Rect;
  readonly shown?: Rect;
  /** To the work area, from whose corner `clip` is measured. */
  readonly matrix?: DOMMatrixReadOnly;
  readonly clip?: Rect;
  readonly clipRadius?: number;
  readonly opacity?: number;
  /** A saturation, a brightness and a contrast for each of up to `mostFilters` steps. */
  readonly filters?: readonly number[];
  /** It is a group of this many of the layers before it, where an inner group counts as one. */
  readonly members?: number;
}

export interface Frame extends Technique {
  /** The scene's clock in seconds, if the scene is the backdrop. It fills the stage. */
  readonly sceneTime?: number;
  /** Opaque, and behind all layers. */
  readonly background: Rgba;
  /** In paint order, up to `mostLayers` of schema/frame.json. */
  readonly layers: readonly Layer[];
  /** No change is expected soon, so the blur is made whole and kept. */
  readonly still: boolean;
}

export interface Plan {
  /**
   * The device pixels that the drawing buffer must cover, from the stage's corner. GL draws them from the buffer's
   * bottom left. Over pictures it holds glass alone; the scene fills it. Empty if there is nothing to draw.
   */
  readonly output: Rect;
  /** The frame differs from the last one drawn. */
  readonly changed: boolean;
}

/** As in src/frostpane/stage.hpp. */
export type IfUncompiled = "wait" | "start" | "skip";

/** Runs work in a context that belongs to the page, and puts that context's state back. */
export type Borrow = <Result>(work: () => Result) => Result;

export interface Texture {
  /**
   * Takes the source's pixels now. `webgl` is given for a WebGL canvas. Throws what `texImage2D` throws, such as a
   * `SecurityError`. With a `corner`, the size is that of a part. The core makes mipmaps when it needs them.
   */
  upload(
    source: TexImageSource,
    width: number,
    height: number,
    webgl?: WebGLContextAttributes,
    corner?: Point,
  ): void;
  /** Fills the renderer's canvas, which must be of its size, with its pixels. */
  paste(): void;
  dispose(): void;
}

export interface Stats {
  readonly frames: number;
  readonly grabs: number;
  readonly blurPasses: number;
  readonly drawCalls: number;
  /** Render targets for grab and blur. */
  readonly textureBytes: number;
  /** The scene's own targets, or the uploaded pictures. */
  readonly backdropBytes: number;
}

export interface Measurement {
  /** The card's place in the list that was drawn. */
  readonly index: number;
  /** The tone of what lies behind the card's text. Between two thresholds it is the record's own `tone`. */
  readonly tone: Tone;
}

/**
 * Draws one stage in a context that it is given, and works in that context's `drawingBufferColorSpace`; the
 * colours of records are always sRGB, and the scene needs an sRGB context. It dies with the context: dispose of it
 * on loss, and make another on restore.
 * A frame calls `chooseWorkArea`, `setCards`, `plan` and `draw`, and may skip the first two if nothing has changed.
 */
export interface Renderer {
  readonly gl: WebGL2RenderingContext;
  readonly stats: Stats;
  /** The largest width or height of a texture. */
  readonly maxSize: number;
  createTexture(): Texture;
  /** Gives the same object for as long as that work area will do. It allows for the reach of the last cards set. */
  chooseWorkArea(view: StageView): WorkArea;
  /** In paint order. Only records that were not in the last list are copied, so a drag costs one card. */
  setCards(cards: readonly CardRecord[]): void;
  /** All that the cards can see of the backdrop, in device pixels from the work area's corner. */
  sight(technique: Technique): Rect;
  /**
   * Starts compiling the programs that the cards need in such a frame, and says whether all are ready.
   * It needs no pixels and never blocks. `draw` works without it, but waits for the compiler.
   */
  compile(frame: Frame): boolean;
  /** Starts on the programs of frames that are likely to follow the last plan. */
  compileAhead(): void;
  plan(frame: Frame): Plan;
  /** Makes the next plan report a change. */
  invalidate(): void;
  /**
   * Draws the last plan, and says whether any card was measured. Gives nothing if it did not wait for a program.
   * Throws if the core refuses the plan or a shader fails.
   */
  draw(ifUncompiled?: IfUncompiled): boolean | undefined;
  /** Results of the last draw, read without a stall. Call it straight after. Empty if the renderer goes first. */
  measure(): Promise<Measurement[]>;
  /**
   * The lowest WCAG ratio of a card's ink, over every pixel that the last draw put under its content. Call it straight
   * after. Nothing if none was drawn.
   */
  readContrast(index: number): Promise<number | undefined>;
  /** The backdrop and glass of the last plan's whole work area, drawn off screen now and read without a stall. */
  snapshot(): Promise<ImageData>;
  /** Frees the GL objects, and leaves the context itself to its owner. */
  dispose(): void;
}

/** The offsets that a card may take. */
export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** One drag, from grab to rest. Points are in the card's offset space, and times in milliseconds. */
export interface DragMotion {
  /** The offset that keeps the grabbed point under the pointer, within bounds. */
  follow(pointer: Point, time: number, bounds: Bounds): Point;
  /** Lets go; the card keeps the speed of the last moments. */
  release(time: number): void;
  /** The offset at this time after release. */
  glide(time: number, bounds: Bounds): Point & { readonly resting: boolean };
  dispose(): void;
}

export interface Core {
  /** In the page's context, every call must be made within `borrow`. The renderer uses it to end its reads. */
  createRenderer(gl: WebGL2RenderingContext, borrow?: Borrow): Renderer;
  createDrag(offset: Point, pointer: Point, time: number): DragMotion;
}
