// Scrolls and animations: the changes that go on over many frames.

import type { Layout } from "./layout";

const SCROLL_REST_MS = 150;

export class Motions {
  /** The elements that are being scrolled; the stage stands for everything outside it. */
  readonly scrolling = new Set<Element>();
  readonly #animations = new Set<Animation>();
  readonly #stage: Element;
  readonly #layout: Layout;
  readonly #changed: () => void;
  #scrollTimer?: ReturnType<typeof setTimeout>;

  /** `changed` is called when there is something new for the layout to read. */
  constructor(stage: Element, layout: Layout, changed: () => void) {
    this.#stage = stage;
    this.#layout = layout;
    this.#changed = changed;
  }

  get animating(): boolean {
    return this.#animations.size > 0;
  }

  scrolled(scroller: Element): void {
    const shift = () => {
      this.#layout.shifted = true;
      this.#changed();
    };
    if (!this.scrolling.has(scroller)) shift();
    this.scrolling.add(scroller);
    clearTimeout(this.#scrollTimer);
    this.#scrollTimer = setTimeout(() => {
      for (const element of this.scrolling) if (element !== this.#stage) this.#layout.restyle(element);
      this.scrolling.clear();
      shift();
    }, SCROLL_REST_MS);
  }

  /** Takes up the running animations in `root` that can move a card or what lies under one. */
  follow(root: Element, backdrop: Element | undefined): void {
    const layout = this.#layout;
    for (const animation of root.getAnimations({ subtree: true })) {
      const target = targetOf(animation);
      // A scroll-driven animation runs for ever, and the sentinels report its steps.
      if (!target || animation.playState !== "running" || animation.timeline !== document.timeline) continue;
      const restyle = () => {
        layout.restyle(target);
        this.#changed();
      };
      const isContent = !layout.members.has(target) && layout.holderOf(target);
      // An animated backdrop gets CSS glass, so only the end matters.
      if (backdrop?.contains(target)) animation.finished.then(restyle, restyle);
      else if (isContent && !target.querySelector("frost-card")) continue;
      else this.#animations.add(animation);
      restyle();
    }
  }

  /** Marks what the animations may have changed in this frame. */
  step(): void {
    for (const animation of this.#animations) {
      const target = targetOf(animation);
      this.#layout.restyle(target ?? this.#stage);
      if (animation.playState !== "running" || !target?.isConnected) this.#animations.delete(animation);
    }
  }
}

const targetOf = (animation: Animation) => (animation.effect as KeyframeEffect | null)?.target;
