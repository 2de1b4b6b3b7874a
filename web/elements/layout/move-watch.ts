import type { Rect } from "../../core/types";
import { bottom, right } from "../../dom/rect";

/** Less than a pixel's worth of any card that fits on a screen. */
const TOLERANCE = 1e-4;

/**
 * Calls back when an element leaves `bounds`, which are in the same space as the box of `root`. The
 * observer's root is shrunk to the element, so any move changes how much of it intersects. Returns a stop function.
 */
export function watchForMove(
  element: Element,
  bounds: Rect,
  root: Element,
  rootBox: Rect,
  moved: () => void,
): () => void {
  const insets = [
    bounds.y - rootBox.y,
    right(rootBox) - right(bounds),
    bottom(rootBox) - bottom(bounds),
    bounds.x - rootBox.x,
  ];
  const rootMargin = insets.map((inset) => `${-Math.floor(inset + 0.01)}px`).join(" ");
  let observer: IntersectionObserver;
  // Reports that are already queued arrive even after `disconnect`.
  let stopped = false;

  const arm = (expected: number) => {
    const threshold = [Math.max(0, expected - TOLERANCE), Math.min(1, expected + TOLERANCE)];
    const report = (entries: IntersectionObserverEntry[]) => {
      const ratio = entries[entries.length - 1].intersectionRatio;
      if (stopped || Math.abs(ratio - expected) < TOLERANCE / 2) return;
      // A clipped element starts below 1, which cannot be told from a move before the first report.
      observer.disconnect();
      arm(ratio);
      moved();
    };
    observer = new IntersectionObserver(report, { root, rootMargin, threshold });
    observer.observe(element);
  };
  arm(1);
  return () => {
    stopped = true;
    observer.disconnect();
  };
}
