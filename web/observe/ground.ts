// All that lies beneath a stage's cards: the backdrop's layers, the colour behind them, and the stage's HTML.

import type { BackdropLayer } from "../backdrop/layer";
import type { Rgba } from "../dom/color";
import { contains, intersect, localRect, overlaps, type Rect, sameRect } from "../dom/rect";
import { readBackground, readEvenArea } from "./background";
import { type Framing, readFraming } from "./framing";
import { elementBoxes, findPaintedBoxes, type PaintedBox } from "./painted-boxes";
import type { Placement } from "./placement";
import { isBeneathCanvas, paintOrder } from "./places";
import type { Reading } from "./reading";
import { liesWithin, meetsCutCorner, type Shape } from "./shapes";

const BLACK: Rgba = [0, 0, 0, 1];

export class Ground {
  readonly framings: readonly Framing[];
  readonly background: Rgba;
  /** What is painted above the canvas. */
  readonly html: readonly PaintedBox[];
  /** What is painted in the backdrop, besides its layers. The canvas would hide it. */
  readonly #extras: readonly PaintedBox[];
  readonly #stage: Shape;
  readonly #stageClips: boolean;
  readonly #stageReproduced: boolean;
  readonly #readEvenArea: () => Rect;
  #evenArea?: Rect;
  /** The layers' opacity, where a card's glass has depended on it. */
  readonly #opaque = new Map<BackdropLayer, boolean>();

  /** With no layers, the backdrop is the scene. */
  constructor(
    content: readonly Node[],
    layers: readonly BackdropLayer[],
    pageProbe: Element,
    reading: Reading,
  ) {
    const { space } = reading;
    const { stage } = space;
    const place = reading.styles.places.of(stage);
    const style = getComputedStyle(stage);
    const { x, y } = reading.scrollAxesOf(stage);
    const shape = reading.shapeOf(place);
    this.#stage = { rect: localRect(space), radii: shape.radii, exact: true };
    this.#stageClips = place.traits.clips && !style.overflow.includes("visible") && shape.exact && !x && !y;
    this.#stageReproduced =
      space.exact &&
      place.traits.isStackingContext &&
      !place.traits.sortsByDepth &&
      !/^(inline|contents)$/.test(style.display) &&
      // A stage's back face is hidden without its layers, in some engines.
      !(place.traits.hidesBack && space.turned) &&
      place.traits.roundCorners;

    this.framings = layers.map((layer) => readFraming(layer, reading));
    const background = layers.length ? readBackground(layers[0].element, pageProbe) : undefined;
    this.background = background?.color ?? BLACK;
    this.#readEvenArea = () => (background ? readEvenArea(background, space) : localRect(space));

    const boxes = [...elementBoxes(stage, reading, false), ...findPaintedBoxes(content, reading)];
    const isInBackdrop = ({ element }: PaintedBox) => isBeneathCanvas(reading.styles.places.of(element).key);
    const isCounted = ({ element, even, generated }: PaintedBox) =>
      (!generated && layers.some((layer) => layer.element === element)) ||
      (!!even && !!background?.elements.includes(element));
    this.html = boxes.filter((box) => !isInBackdrop(box));
    this.#extras = layers.length ? boxes.filter((box) => isInBackdrop(box) && !isCounted(box)) : [];
  }

  get reproduced(): boolean {
    return this.#stageReproduced && this.framings.every(({ reproduced }) => reproduced);
  }

  get scrolls(): boolean {
    return this.framings.some(({ scrolls }) => scrolls);
  }

  /** A layer that a card's glass relies on has gained or lost its holes. */
  get outdated(): boolean {
    for (const [layer, opaque] of this.#opaque) if (layer.opaque !== opaque) return true;
    return false;
  }

  /** Whether the canvas reaches all that shows of a card. A fixed card escapes the stage's clip. */
  holds({ bounds, leastRadius }: Placement, floats: boolean): boolean {
    return (this.#stageClips && !floats) || liesWithin(bounds, leastRadius, this.#stage);
  }

  /** Whether the layers and the background colour are all that the backdrop shows under a card. */
  isKnownUnder({ bounds, leastRadius }: Placement): boolean {
    const seen = intersect(bounds, this.#stage.rect);
    const [top] = this.framings;
    if (!top) return true;
    const cuts = (shape: Shape) =>
      !(
        sameRect(shape.rect, this.#stage.rect) &&
        shape.radii.every((radius, i) => radius <= this.#stage.radii[i] + 1)
      ) && meetsCutCorner(bounds, leastRadius, shape);
    if (overlaps(top.overlay, seen) || top.shapes.some(cuts)) return false;

    const extras = this.#extras.filter(({ rect }) => overlaps(rect, seen));
    if (extras.some(({ key, generated }) => generated || !key || paintOrder(key, top.key) >= 0)) return false;
    const hidesAll = () => contains(top.clip, seen) && this.#isOpaque(top.layer);
    const showsEvenColor = () => {
      this.#evenArea ??= this.#readEvenArea();
      return !extras.length && contains(this.#evenArea, seen);
    };
    // An image's opacity is read once, but that of a video or canvas again and again.
    return top.layer.source.rasterized ? hidesAll() || showsEvenColor() : showsEvenColor() || hidesAll();
  }

  #isOpaque(layer: BackdropLayer): boolean {
    if (!this.#opaque.has(layer)) this.#opaque.set(layer, layer.opaque);
    return !!this.#opaque.get(layer);
  }
}
