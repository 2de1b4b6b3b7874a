// All that the choice of glass depends on.

export type BackdropState =
  | "ready"
  | "loading"
  /** The page shows something that its pixels would not. */
  | "unreadable"
  /** A scroll can move it against the stage. */
  | "scrolling"
  /** The element is there, and has no source yet. */
  | "empty"
  | "missing"
  | "broken"
  | "cross-origin";

export type RendererState =
  | "ready"
  | "loading"
  | "wasm-blocked"
  | "old-browser"
  | "no-webgl2"
  | "context-limit"
  | "context-lost"
  /** The GPU refused a shader or a size. */
  | "refused";

export interface StageFacts {
  /** By the stage's attribute, or the user's settings. */
  readonly prefersCss: boolean;
  readonly tooManyCards: boolean;
  /** It holds more HTML, layers or animations than can be checked in a frame. */
  readonly crowded: boolean;
  readonly backdrop: BackdropState;
  /** The stage's own style is one that WebGL reproduces. */
  readonly reproduced: boolean;
  readonly renderer: RendererState;
  /** Something has been loading for too long. */
  readonly overdue: boolean;
}

export interface CardFacts {
  readonly prefersCss: boolean;
  /** It is rendered, on or near the screen. */
  readonly inSight: boolean;
  /** Its shape, its clip and the styles of it and its ancestors are ones that WebGL reproduces. */
  readonly reproduced: boolean;
  /** A scroll can move it against the backdrop. */
  readonly scrolls: boolean;
  readonly withinStage: boolean;
  /** Of the part of the backdrop that lies under it. */
  readonly backdrop: BackdropState;
  /** The HTML between it and the backdrop. A `wash` is one even colour under all of it. */
  readonly htmlBeneath: "none" | "wash" | "detail";
  readonly htmlUnderShadow: boolean;
  readonly overCssGlass: boolean;
  /** A child of it can frost the HTML beneath, and would spoil little of the glass. */
  readonly takesVeil: boolean;
  /** Its look has a lens, light or texture. */
  readonly hasOptics: boolean;
  /** In this browser CSS glass has all that WebGL glass has. */
  readonly cssHasLens: boolean;
  /** Its look changes colours. */
  readonly tinted: boolean;
}
