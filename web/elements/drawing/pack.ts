// Packs panes into the array of floats that the core reads.

import { CARD_FLOATS, CardField as Field } from "../../core/types";
import { bottom, right } from "../../dom/rect";
import { lengthPair } from "../../dom/values";
import type { Pane, Placement } from "../glass/pane";
import { toWindow, type View } from "./view";

export function packCard(
  pane: Pane,
  view: View,
  measured: boolean,
  textureFor: (kind: "bump" | "stain") => number,
): Float32Array {
  const { look } = pane;
  const { matrix: m, width, height, clip, place } = pane.placement as Placement;
  const { ratio, window } = view;
  const column = (x: number, y: number, w: number) => [x * ratio - window.x * w, y * ratio - window.y * w, w];
  const clipped = toWindow(clip.rect, view);
  const edges = [clipped.x, clipped.y, right(clipped), bottom(clipped)];

  const record = new Float32Array(CARD_FLOATS);
  const put = (field: number, ...values: number[]) => record.set(values, field);
  put(Field.transform, ...column(m.a, m.b, m.m14), ...column(m.c, m.d, m.m24), ...column(m.e, m.f, m.m44));
  put(Field.size, width, height);
  put(Field.radii, ...pane.radii.flatMap((radius) => lengthPair(radius, width, height)));
  put(Field.clip, ...edges.map((edge) => (Math.abs(edge) > 1e7 ? edge * Infinity : edge)));
  put(Field.clipRadius, clip.radius * ratio);
  put(Field.opacity, place.opacity);
  put(Field.blurEnd, look["blur-end"]);
  put(Field.blurAngle, look["blur-angle"]);
  put(Field.tint, ...look.tint);
  put(Field.ink, ...look.ink);
  for (const name of SCALARS) put(Field[name], look[name]);
  put(Field.behind, pane.behind);
  put(Field.measured, Number(measured));
  put(Field.bumpTexture, textureFor("bump"));
  put(Field.stainTexture, textureFor("stain"));
  return record;
}

const SCALARS = [
  "blur",
  "saturation",
  "grain",
  "bevel",
  "refraction",
  "dispersion",
  "highlight",
  "shadow",
  "contrast",
  "bump",
  "stain",
] as const;
