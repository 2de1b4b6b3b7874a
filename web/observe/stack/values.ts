// Computed values that only a backdrop's layers need.

import { mostFilters } from "../../../schema/frame.json";
import { fromEdges, type Rect } from "../../dom/rect";
import { isSet, lengthPair, splitValues } from "../../dom/values";
import { numbersIn } from "../paint";

/** The items of a list, which may hold functions and strings. */
export function splitList(list: string): string[] {
  const items = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of list.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[(),]/g)) {
    depth += Number(token === "(") - Number(token === ")");
    if (token !== "," || depth) continue;
    items.push(list.slice(start, index).trim());
    start = index + 1;
  }
  return [...items, list.slice(start).trim()];
}

/** A bound on how far shadows reach past what casts them. */
export const shadowReach = (shadows: string): number =>
  numbersIn(shadows).reduce((sum, length) => sum + Math.abs(length), 0);

export const urlIn = (image: string): string | undefined =>
  image.startsWith('url("')
    ? image
        .slice(5, -2)
        .replace(
          /\\(?:([\da-f]+) ?|(.))/g,
          (_, hex, plain) => plain ?? String.fromCodePoint(parseInt(hex, 16)),
        )
    : undefined;

/** The saturation, brightness and contrast of each function. Unset unless the core has them all. */
export function readFilters(filter: string): number[] | undefined {
  const steps = (isSet(filter) ? filter.split(" ") : []).map((step) => {
    const [, name, text] = step.match(/^(\w+)\(([^)%]+)\)$/) ?? [];
    const amount = Number(text);
    return {
      saturate: [amount, 1, 1],
      grayscale: [1 - Math.min(1, amount), 1, 1],
      brightness: [1, amount, 1],
      contrast: [1, 1, amount],
    }[name];
  });
  return steps.length <= mostFilters && steps.every((step) => !!step) ? steps.flat() : undefined;
}

/** What a `clip-path` leaves of a border box. Unset unless that is a rectangle. */
export function readInset(clipPath: string, { width, height }: Rect): Rect | undefined {
  const [, lengths] = clipPath.match(/^inset\((?!.*round)(.*)\)$/) ?? [];
  if (!lengths) return undefined;
  const [top, right = top, bottom = top, left = right] = splitValues(lengths);
  const [fromRight, fromBottom] = lengthPair(`${right} ${bottom}`, width, height);
  return fromEdges(...lengthPair(`${left} ${top}`, width, height), width - fromRight, height - fromBottom);
}
