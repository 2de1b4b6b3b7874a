// What the elements ask of the C++ core.
//
// The *window* is the part of a stage that is worked on, in device pixels, with y running down from its top
// left corner. The backdrop is mirrored at the window's edges.

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Encoded sRGB and straight alpha, each 0–1. */
export type Rgba = readonly [number, number, number, number];

/** Where each field starts in a card's record of floats. src/wasm/records.cpp reads them in this order. */
export const CardField = {
  /** Column-major 3×3 matrix from the border box (CSS pixels from its top left) to the window. */
  transform: 0,
  /** Width and height of the border box, in CSS pixels. */
  size: 9,
  /** x and y radius of each corner, clockwise from the top left. Overlapping radii shrink as in CSS. */
  radii: 11,
  /** Left, top, right and bottom in the window. ±Infinity clips nothing. */
  clip: 19,
  clipRadius: 23,
  opacity: 24,
  blur: 25,
  /** Negative turns progressive blur off. */
  blurEnd: 26,
  /** Degrees, as in `linear-gradient()`. */
  blurAngle: 27,
  tint: 28,
  saturation: 32,
  grain: 33,
  bevel: 34,
  refraction: 35,
  dispersion: 36,
  highlight: 37,
  shadow: 38,
  /** 1 turns it off. */
  contrast: 39,
  /** Largest displacement by the normal map, in CSS pixels. 0 turns it off. */
  bump: 40,
  /** How much of the tint image is multiplied in, 0–1. */
  stain: 41,
  /** The text's colour. */
  ink: 42,
  /** 1 if the backdrop is light, -1 if dark, 0 if unknown. Picks the side for ink that is readable on both. */
  behind: 46,
  /** 1 asks for a `Measurement`. */
  measured: 47,
  /** `Texture.id`, or 0 for the built-in one. */
  bumpTexture: 48,
  stainTexture: 49,
} as const;
export const CARD_FLOATS = 50;
export const MAX_CARDS = 4096;

export const GRAB_MODES = ["auto", "shared", "per-card"] as const;
export const KERNELS = ["gaussian", "cone", "separable"] as const;

export interface SceneBackdrop {
  readonly kind: "scene";
  /** The scene's clock, in seconds. */
  readonly time: number;
  /** The whole stage, relative to the window. */
  readonly rect: Rect;
  /** The clock is stopped, so the blur is made whole and kept. */
  readonly still: boolean;
}

export interface PictureBackdrop {
  readonly kind: "picture";

  readonly texture: Texture;
  /** Where the whole texture lies, relative to the window. */
  readonly rect: Rect;
  /** Where it is shown. Elsewhere the backdrop is the background colour. */
  readonly clip: Rect;
  /** Opaque; shows around the picture and through it. */
  readonly background: Rgba;
  /** No new picture is expected soon, so the blur is made whole and kept. */
  readonly still: boolean;
}

export interface Frame {
  /** The window's size. */
  readonly width: number;
  readonly height: number;
  /**
   * The whole pixels of the window that the canvas's drawing buffer covers. Over a picture the canvas holds
   * glass alone and is transparent elsewhere; the scene fills it.
   */
  readonly output: Rect;
  readonly backdrop: SceneBackdrop | PictureBackdrop;
  /** `CARD_FLOATS` a card, in paint order. */
  readonly cards: Float32Array;
  readonly grab: (typeof GRAB_MODES)[number];
  readonly kernel: (typeof KERNELS)[number];
  readonly iterations: number;
  readonly spread: number;
}

export interface Texture {
  readonly id: number;
  /** Changes with each upload, and is 0 before the first. */
  readonly version: number;
  /**
   * Takes the source's pixels now. `webgl` is given for a WebGL canvas. Throws what `texImage2D` throws, such as a
   * `SecurityError`.
   */
  upload(source: TexImageSource, width: number, height: number, webgl?: WebGLContextAttributes): void;
  /** Makes mipmaps if it is shown so small that the core will ask for them. */
  fitTo(size: Pick<Rect, "width" | "height">): void;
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
  /** The card's place in the measured frame. */
  readonly index: number;
  /** Mean WCAG luminance of the blurred backdrop, before tint and contrast. */
  readonly behind: number;
  /** The darkest and lightest WCAG luminance among samples of the finished glass. */
  readonly darkest: number;
  readonly lightest: number;
}

/** Draws one stage. It dies with its context: dispose of it on loss, and make another on restore. */
export interface Renderer {
  readonly gl: WebGL2RenderingContext;
  readonly stats: Stats;
  /** The largest width or height of a window or texture. */
  readonly maxSize: number;
  createTexture(): Texture;
  /**
   * Starts compiling the shaders that the frame needs and says whether all are ready. It draws nothing and
   * never blocks; `draw` works without it, but waits for the compiler.
   */
  prepare(frame: Frame): boolean;
  /** Throws if the core refuses the frame or a shader fails. */
  draw(frame: Frame): void;
  /**
   * Results for the `measured` cards of the last drawn frame, read without a stall. Call it straight after
   * `draw`. Resolves to nothing if the renderer is disposed of first.
   */
  measure(): Promise<Measurement[]>;
  /** The backdrop and glass of the frame's output, drawn off screen now and read without a stall. */
  snapshot(frame: Frame): Promise<ImageData>;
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

export interface Extent {
  /** The whole pixels that the cards' glass and shadows touch. */
  readonly drawn: Rect;
  /** How far past their boxes the cards see, in device pixels. */
  readonly reach: number;
}

export interface Core {
  createRenderer(gl: WebGL2RenderingContext): Renderer;
  createDrag(offset: Point, pointer: Point, time: number): DragMotion;
  extent(cards: Float32Array): Extent;
}
