// The rim and the shadow of shaders/optics.glsl as box shadows, which follow any outline at any size.

import { cssColor, grey } from "../../dom/color";
import { bottom, right } from "../../dom/rect";
import { opticsOf, type Size } from "../../look/optics";
import { PRESETS } from "../../look/schema";
import type { CardStyle } from "../../observe/card-style";

/** A shadow's offset of this length, away from the light. */
function awayFrom(degrees: number, length: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${-Math.sin(angle) * length}px ${Math.cos(angle) * length}px`;
}

export function rimShadows({ look, content }: CardStyle, size: Size): string[] {
  const { highlight } = look;
  if (!highlight) return [];
  // The sheen would cost contrast, so it ends where the content begins.
  const gaps = content.flatMap((rect) => [
    rect.x,
    rect.y,
    size.width - right(rect),
    size.height - bottom(rect),
  ]);
  const reach = Math.max(0, Math.min(opticsOf(look, size).bevel, ...gaps));
  // Along the edges that face the light, or for a negative `width` those that face away.
  const band = (width: number, blur: number, spread: number, level: number, alpha: number) =>
    `inset ${awayFrom(look.lightAngle, width)} ${blur}px ${spread}px ${cssColor(grey(level, alpha))}`;
  return [
    band(1.2, 0, 0, 1, 0.7 * highlight),
    band(-1.2, 0, 0, 1, 0.42 * highlight),
    // Grey, so that the line is light on dark glass and dark on pale glass.
    band(0, 0, 1.2, 0.62, 0.38 * highlight),
    band(1.2, 2, -0.4, 1, 0.3 * highlight),
    band(reach / 2, reach / 1.5, -reach / 2, 1, 0.45 * highlight),
    band(-reach / 2, reach / 1.5, -reach / 2, 0, 0.2 * highlight),
  ];
}

/** The Gaussian that has the same median and slope as `shadowFalloff`. */
export function dropShadows({ look }: CardStyle, size: Size): string[] {
  const { shadowAlpha: alpha, shadowSpread: spread } = opticsOf(look, size);
  const angle = look.lightAngle === PRESETS.plain.lightAngle ? 0 : look.lightAngle;
  return alpha
    ? [`${awayFrom(angle, 0.4 * spread)} ${0.88 * spread}px ${-0.215 * spread}px ${cssColor(grey(0, alpha))}`]
    : [];
}
