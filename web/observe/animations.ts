// The page's animations in a stage, and how far each can carry its target.

import { OVERRIDE_ID } from "../dom/override";
import { isBackdropChild, isCard, lineage } from "../dom/tree";
import { animatedValues, GROUPING } from "../dom/values";

export interface Motion {
  /** It changes from frame to frame. */
  readonly running: boolean;
  /** It follows a scroll, on the compositor. */
  readonly scrollDriven: boolean;
  /** It can move other boxes. */
  readonly reflows: boolean;
  /** It changes only what the core applies to a layer. With `hides`, it changes `visibility` as well. */
  readonly shifts: boolean;
  readonly hides: boolean;
  /** It makes its target a backdrop root, or a stacking context. */
  readonly groups: boolean;
  readonly transforms: boolean;
  /** How far it can carry what its target paints, in CSS pixels. */
  readonly travel: number;
}

const TRANSFORMS = /^(transform|translate|rotate|scale)$/;
const SHIFTS = /^(transform|translate|rotate|scale|opacity|filter|clipPath|visibility)$/;
const STAYS_IN_PLACE = /color|opacity|background|visibility|fill|stroke|clip|mask|radius/i;
const SPREADS = /shadow|filter|outline/i;
/** Allowed for a shadow or a blur that is being animated. */
const SPREAD = 64;

/** A bound on how far any point moves between transforms of these values, for a box of this size. */
function transformTravel(values: string[], name: string, size: number): number {
  let [shift, growth] = [0, 0];
  for (const value of values.filter((each) => each !== "none")) {
    const text = name === "transform" ? value : `${name}(${value})`;
    for (const [, kind, list] of text.matchAll(/(\w+)\(([^)]*)/g)) {
      const terms = list.trim().split(/[ ,]+/);
      const largest = Math.max(
        ...terms.map((term) => Math.abs(parseFloat(term)) * (term.endsWith("%") ? 0.01 : 1)),
      );
      if (kind.startsWith("rotate")) growth = Math.max(growth, 1);
      else if (kind.startsWith("scale")) growth = Math.max(growth, largest, 1);
      else if (!kind.startsWith("translate") || !terms.every((term) => /\d(px|%)?$/.test(term)))
        return Infinity;
      else
        for (const term of terms) shift += Math.abs(parseFloat(term)) * (term.endsWith("%") ? size / 100 : 1);
    }
  }
  // An easing can overshoot.
  return Number.isNaN(shift + growth) ? Infinity : 1.5 * (shift + growth * size);
}

function motionOf(animation: Animation, target: HTMLElement, size: () => number): Motion {
  const names = [...animatedValues(animation)];
  const scrollDriven = animation.timeline !== target.ownerDocument.timeline;
  const running = animation.playState === "running";
  const travelOf = ([name, values]: [string, string[]]) => {
    if (name.startsWith("--")) return Infinity;
    if (TRANSFORMS.test(name)) return transformTravel(values, name, size());
    return SPREADS.test(name) ? SPREAD : STAYS_IN_PLACE.test(name) ? 0 : Infinity;
  };
  const isPaint = (name: string) => [TRANSFORMS, SPREADS, STAYS_IN_PLACE].some((kind) => kind.test(name));
  return {
    running: running && !scrollDriven,
    scrollDriven,
    reflows: running && names.some(([name]) => name.startsWith("--") || !isPaint(name)),
    shifts: !running || names.every(([name]) => SHIFTS.test(name)),
    hides: running && names.some(([name]) => name === "visibility"),
    groups: names.some(([name]) => GROUPING.test(name)),
    transforms: names.some(([name]) => TRANSFORMS.test(name)),
    travel: running || scrollDriven ? names.reduce((sum, each) => sum + travelOf(each), 0) : 0,
  };
}

const combine = (a: Motion, b: Motion): Motion => ({
  running: a.running || b.running,
  scrollDriven: a.scrollDriven || b.scrollDriven,
  reflows: a.reflows || b.reflows,
  shifts: a.shifts && b.shifts,
  hides: a.hides || b.hides,
  groups: a.groups || b.groups,
  transforms: a.transforms || b.transforms,
  travel: a.travel + b.travel,
});

/** The motion of each element that has an animation in effect, finished ones that still fill included. */
function readMotions(roots: Iterable<Element | ShadowRoot>, ended: () => void): Map<Element, Motion> {
  const motions = new Map<Element, Motion>();
  for (const root of roots) {
    // One call for all, since each costs as much as the page has animations.
    for (const animation of (root as Element).getAnimations({ subtree: true })) {
      const { target, pseudoElement } = (animation.effect ?? {}) as KeyframeEffect;
      if (!target || animation.id === OVERRIDE_ID) continue;
      // A script's animation ends with no event on its target.
      if (animation.playState === "running") animation.addEventListener("finish", ended, { once: true });
      const box = target as HTMLElement;
      const size = () => Math.hypot(box.offsetWidth ?? box.clientWidth, box.offsetHeight ?? box.clientHeight);
      let motion = motionOf(animation, box, size);
      if (pseudoElement) motion = { ...motion, groups: false, transforms: false };
      const other = motions.get(target);
      motions.set(target, other ? combine(other, motion) : motion);
    }
  }
  return motions;
}

/**
 * An animation that moves cards, or moves or fades the backdrop's layers, is sampled in every frame. The target of
 * any other is taken to paint everywhere that it can reach.
 */
export class StageAnimations {
  /** Their styles may change in any way. */
  sampled: readonly Element[] = [];
  /** Elements of the backdrop that are only moved or faded, with how far each can be carried. */
  shifting = new Map<Element, number>();
  #found = new Map<Element, Motion>();
  #motions = new Map<Element, Motion>();

  readonly #ended: () => void;

  constructor(ended: () => void) {
    this.#ended = ended;
  }

  motionOf(element: Element): Motion | undefined {
    return this.#motions.get(element);
  }

  runsUnseen(element: Element): boolean {
    const motion = this.#motions.get(element);
    const isFollowed = this.shifting.has(element) || this.sampled.includes(element);
    return !!motion && (motion.scrollDriven || (motion.running && !isFollowed));
  }

  /** Asks the browser again if `roots` are given. Gives the elements whose motion has changed. */
  update(
    roots: Iterable<Element | ShadowRoot> | undefined,
    cards: Iterable<Element>,
    stage: Element,
  ): Element[] {
    if (roots) this.#found = readMotions(roots, this.#ended);
    const running = [...this.#found].filter(([element, motion]) => motion.running && element !== stage);
    const carriers = new Set(running.length ? [...cards].flatMap(lineage) : []);
    const isLayer = ([element, { shifts }]: [Element, Motion]) =>
      shifts && lineage(element).some(isBackdropChild);
    const sampled = running.filter((entry) => {
      const [element, { reflows, hides }] = entry;
      return (
        carriers.has(element) || (reflows && !lineage(element).some(isCard)) || (hides && isLayer(entry))
      );
    });
    const shifting = running.filter((entry) => isLayer(entry) && !sampled.includes(entry));
    this.sampled = sampled.map(([element]) => element);
    this.shifting = new Map(shifting.map(([element, { travel }]) => [element, travel]));

    const old = this.#motions;
    const motions = new Map(this.#found);
    for (const [element, motion] of [...sampled, ...shifting]) motions.set(element, { ...motion, travel: 0 });
    // The canvas is moved and faded with its stage.
    if (motions.get(stage)?.shifts && !motions.get(stage)?.scrollDriven)
      motions.set(stage, { ...(motions.get(stage) as Motion), running: false });
    this.#motions = motions;
    const differs = (element: Element) =>
      old.get(element) !== motions.get(element) &&
      JSON.stringify(old.get(element)) !== JSON.stringify(motions.get(element));
    return [...old.keys(), ...motions.keys()].filter(differs);
  }
}
