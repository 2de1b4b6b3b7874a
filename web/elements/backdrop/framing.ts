// Where a backdrop's picture lies in its stage, and what shows around it.

import type { Rect, Rgba } from "../../core/types";
import { grey, over, parseColor } from "../../dom/color";
import { fromEdges, intersect, mapRect } from "../../dom/rect";
import { lineage } from "../../dom/tree";
import { isSet, lengthPair } from "../../dom/values";
import { type Drawable, naturalSize } from "../drawing/upload";
import { readBox, readClip, type Space } from "../layout/geometry";
import type { Place } from "../layout/place";

export interface Framing {
  /** The element's content box, the whole picture, and the part that is shown. */
  readonly box: Rect;
  readonly rect: Rect;
  readonly clip: Rect;
  readonly background: Rgba;
  /** A background image lies behind, which the glass cannot read. */
  readonly overPattern: boolean;
}

/** `page` is the colour behind everything. */
export function readFraming(place: Place, source: Drawable | undefined, space: Space, page: Rgba): Framing {
  const media = place.element as HTMLElement;
  const style = getComputedStyle(media);
  const { matrix, width, height } = readBox(media, false, space);
  const inset = (side: string) =>
    parseFloat(style.getPropertyValue(`border-${side}-width`)) +
    parseFloat(style.getPropertyValue(`padding-${side}`));
  const content = fromEdges(inset("left"), inset("top"), width - inset("right"), height - inset("bottom"));

  const [naturalWidth, naturalHeight] = source ? naturalSize(source) : [0, 0];
  const fits = [content.width / naturalWidth, content.height / naturalHeight];
  const contain = Math.min(...fits);
  const scales = { contain, cover: Math.max(...fits), none: 1, "scale-down": Math.min(1, contain) };
  const scale = naturalWidth && naturalHeight ? scales[style.objectFit as keyof typeof scales] : 0;
  const size = scale ? { width: naturalWidth * scale, height: naturalHeight * scale } : content;
  const [x, y] = lengthPair(style.objectPosition, content.width - size.width, content.height - size.height);
  const rect = mapRect(matrix, { ...size, x: content.x + x, y: content.y + y });
  const box = mapRect(matrix, content);
  const clip = intersect(intersect(rect, box), readClip(place.clippers, space).rect);

  let background: Rgba = [0, 0, 0, 0];
  let overPattern = false;
  for (const element of lineage(media)) {
    if (background[3] === 1) break;
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    overPattern ||= isSet(backgroundImage);
    background = over(background, parseColor(backgroundColor));
    if (element.matches(":fullscreen")) background = over(background, grey(0));
  }
  return { box, rect, clip, background: over(background, page), overPattern };
}
