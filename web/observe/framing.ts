// Where a backdrop layer's picture lies in its stage.

import type { BackdropLayer } from "../backdrop/layer";
import { naturalSize } from "../backdrop/upload";
import { fromEdges, intersect, mapRect, NOWHERE, type Rect } from "../dom/rect";
import { isSet, lengthPair } from "../dom/values";
import { readBox } from "./geometry";
import { isBeneathCanvas, type PaintKey } from "./places";
import type { Reading } from "./reading";
import { commonRect, type Shape } from "./shapes";

export interface Framing {
  readonly layer: BackdropLayer;
  readonly key: PaintKey;
  /** The whole picture, and the part that is shown. */
  readonly rect: Rect;
  readonly clip: Rect;
  /** The shapes whose round corners cut the picture further. */
  readonly shapes: readonly Shape[];
  /** Where the browser paints more than the picture, such as a video's controls. */
  readonly overlay: Rect;
  /** The page shows the picture's pixels at `rect`, unchanged. */
  readonly reproduced: boolean;
  readonly scrolls: boolean;
}

/** A video or canvas that is shrunk more than this along one axis alone would alias. */
const MAX_SQUEEZE = 2;

/** Whether the element's own style shows its pixels as a texture would. */
function showsPixelsAsTheyAre(style: CSSStyleDeclaration, rasterized: boolean): boolean {
  const read = (name: string) => style.getPropertyValue(name);
  // Only engines that clip media by `overflow` let a page undo that.
  const spills = read("overflow-clip-margin").includes("content-box") && style.overflow.includes("visible");
  return (
    style.content === "normal" &&
    !isSet(read("object-view-box")) &&
    read("image-orientation") !== "none" &&
    !spills &&
    !/stable/.test(read("scrollbar-gutter")) &&
    (rasterized || !/pixelated|crisp/.test(style.imageRendering))
  );
}

export function readFraming(layer: BackdropLayer, reading: Reading): Framing {
  const { element, source } = layer;
  const { space } = reading;
  const place = reading.styles.places.of(element);
  const style = getComputedStyle(element);
  const { matrix, width, height } = readBox(element, false, space);
  const inset = (side: string) =>
    parseFloat(style.getPropertyValue(`border-${side}-width`)) +
    parseFloat(style.getPropertyValue(`padding-${side}`));
  const content = fromEdges(inset("left"), inset("top"), width - inset("right"), height - inset("bottom"));

  const picture = element.checkVisibility({ visibilityProperty: true }) ? source.picture : undefined;
  const [naturalWidth, naturalHeight] = picture ? naturalSize(picture) : [0, 0];
  const fits = [content.width / naturalWidth, content.height / naturalHeight];
  const contain = Math.min(...fits);
  const scales = { contain, cover: Math.max(...fits), none: 1, "scale-down": Math.min(1, contain) };
  const scale = naturalWidth && naturalHeight ? scales[style.objectFit as keyof typeof scales] : 0;
  const size = scale ? { width: naturalWidth * scale, height: naturalHeight * scale } : content;
  const [x, y] = lengthPair(style.objectPosition, content.width - size.width, content.height - size.height);
  const rect = mapRect(matrix, { ...size, x: content.x + x, y: content.y + y });
  const box = mapRect(matrix, content);

  const clippers = place.clippers.map(reading.shapeOf);
  const shapes = picture ? [reading.shapeOf(place), ...clippers] : [];
  // Mipmaps shrink both axes alike.
  const aspect = (rect.width * naturalHeight) / (rect.height * naturalWidth);
  const isSqueezed =
    !source.rasterized &&
    (aspect > MAX_SQUEEZE || aspect < 1 / MAX_SQUEEZE) &&
    (rect.width < naturalWidth / MAX_SQUEEZE || rect.height < naturalHeight / MAX_SQUEEZE);
  const drift = reading.driftOf(place, place.clippers);
  const unchanged =
    place.reproduced && place.opacity === 1 && !place.animated && !place.turned && !place.sortedByDepth;
  return {
    layer,
    key: place.key,
    rect,
    clip: picture ? intersect(intersect(rect, box), commonRect(clippers)) : NOWHERE,
    shapes,
    overlay: source.overlay?.(box) ?? NOWHERE,
    reproduced:
      unchanged &&
      isBeneathCanvas(place.key) &&
      shapes.every(({ exact }) => exact) &&
      !isSqueezed &&
      showsPixelsAsTheyAre(style, source.rasterized),
    scrolls: drift.x || drift.y,
  };
}
