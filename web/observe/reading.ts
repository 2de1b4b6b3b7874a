// One frame's look at a stage's layout. Each box is read once.

import { grow, intersect, type Rect } from "../dom/rect";
import type { Space } from "./geometry";
import type { Paint } from "./paint";
import type { Place, Places } from "./places";
import { type Axes, eitherAxes, NO_AXES, outerScrollAxes, scrollAxes, sweep } from "./scrolling";
import { commonRect, readPaddingShape, type Shape } from "./shapes";
import type { Traits } from "./traits";

/** What outlasts a frame. */
export interface Styles {
  readonly places: Places;
  paintOf(element: Element): Paint;
  /** By the pseudo-element's name. */
  generatedTraitsOf(element: Element): Record<string, Traits>;
  /** An animation that is not followed changes how it looks. */
  runsUnseen(element: Element): boolean;
  hasScrolled(element: Element): boolean;
}

export function memoize<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, read(key));
    return known.get(key) as Value;
  };
}

export class Reading {
  readonly space: Space;
  readonly styles: Styles;
  readonly shapeOf = memoize((place: Place): Shape => readPaddingShape(place, this.space));
  readonly scrollAxesOf = memoize(
    (element: Element): Axes => scrollAxes(element, this.styles.hasScrolled(element)),
  );
  /** Equal for as long as these clippers clip and scroll as they do. */
  readonly clipKeyOf = memoize((clippers: readonly Place[]): string =>
    JSON.stringify(clippers.map((each) => [this.shapeOf(each), this.scrollAxesOf(each.element)])),
  );
  readonly #outerAxesOf = memoize((stage: Element): Axes => outerScrollAxes(stage, this.scrollAxesOf));

  constructor(space: Space, styles: Styles) {
    this.space = space;
    this.styles = styles;
  }

  /** The axes along which a scroll can move a box with these clippers against the stage. */
  driftOf({ floats }: Place, clippers: readonly Place[]): Axes {
    const outer = floats ? this.#outerAxesOf(this.space.stage) : NO_AXES;
    return clippers.reduce((axes, { element }) => eitherAxes(axes, this.scrollAxesOf(element)), outer);
  }

  /** Everywhere that scrolls and running animations can show `rect`, before we would hear of it. */
  rangeOf(rect: Rect, place: Place, clippers: readonly Place[], travel = place.travel): Rect {
    const drift = this.driftOf(place, clippers);
    const fixedClippers = clippers.filter((each) => {
      const own = this.driftOf(each, each.clippers);
      return !own.x && !own.y && !each.travel;
    });
    return intersect(sweep(grow(rect, travel), drift), commonRect(fixedClippers.map(this.shapeOf)));
  }
}
