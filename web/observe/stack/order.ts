// Paint order among the boxes that share a place's key: blocks, then floats, then all that is inline.

import { END_OF_PATH, type PaintKey, type Place } from "../places";

const [BLOCKS, FLOATS, INLINES] = [0, 1, 2];

const hasOwnKey = ({ key, parent }: Place): boolean => key !== parent?.contentKey;

/** It is painted in one go, with all that it holds in flow. */
const isAtomic = ({ traits, parent }: Place): boolean =>
  traits.display !== "contents" &&
  (!!parent?.arrangesItems || traits.isFloat || traits.display.includes("inline"));

/** What the keys of a place's in-flow content start with. */
function scopeOf(place: Place): PaintKey {
  if (hasOwnKey(place)) return place.contentKey;
  const { parent, traits, path } = place as Place & { parent: Place };
  const phase = traits.isFloat && !parent.arrangesItems ? FLOATS : INLINES;
  return isAtomic(place) ? [...scopeOf(parent), phase, ...path, END_OF_PATH] : scopeOf(parent);
}

/** Of its backgrounds and border. */
export function boxOrder(place: Place): PaintKey {
  if (hasOwnKey(place)) return place.key;
  return isAtomic(place) ? scopeOf(place) : [...scopeOf(place), BLOCKS, ...place.path];
}

/** Of its picture, or of the text that is its child at `index`. */
export const contentOrder = (place: Place, index = 0): PaintKey => [
  ...scopeOf(place),
  INLINES,
  ...place.path,
  0,
  index,
];

/** For what may be painted above anything. */
export const ON_TOP: PaintKey = [Infinity];
