// Everything that tells a stage that its page has changed. None of it polls.

import { listen } from "../dom/nodes";
import { lineage } from "../dom/tree";
import type { Director } from "./director";
import { MUTATIONS, settle, settleHomeless } from "./homes";

/** A stage this near the screen is drawn, so that it is ready when it is scrolled in. */
const NEAR = "200px";

/** Returns a function that stops it all. */
export function watchStage(director: Director, layer: Element): () => void {
  const { stage } = director;
  const listening = new AbortController();
  const on = (target: EventTarget, types: string, listener: (event: Event) => void) =>
    listen(target, types, listener, listening.signal);
  const refresh = () => director.refresh();
  const ancestors = lineage(stage).slice(1);

  const mutations = new MutationObserver((records) => {
    for (const { target } of records) {
      const elements = lineage(target);
      director.restyled(elements.includes(stage) ? elements[0] : stage);
    }
    if (records.some((record) => record.addedNodes.length)) director.findBackdrop();
  });
  mutations.observe(stage, MUTATIONS);
  for (const ancestor of ancestors) mutations.observe(ancestor, { attributes: true });
  if (document.head) mutations.observe(document.head, MUTATIONS);

  const sizes = new ResizeObserver(() => director.resized());
  sizes.observe(layer);
  // Whatever pushes the stage down the page most likely makes an ancestor grow.
  const surroundings = new ResizeObserver(() => director.drifted() && director.shifted());
  for (const ancestor of ancestors) surroundings.observe(ancestor);

  const sights = ["0px", NEAR].map((rootMargin, index) => {
    const seen = (entries: IntersectionObserverEntry[]) =>
      director.seen(index, entries[entries.length - 1].isIntersecting);
    const observer = new IntersectionObserver(seen, { rootMargin, scrollMargin: rootMargin } as object);
    observer.observe(layer);
    return observer;
  });

  // These events stop at a shadow root.
  for (const root of new Set([stage, ...ancestors].map((element) => element.getRootNode()))) {
    on(root, "scroll", ({ target }) => {
      const outside = target === document || target === stage || ancestors.includes(target as Element);
      if (outside || lineage(target as Node).includes(stage))
        director.scrolled(outside ? stage : (target as Element));
    });
    on(root, "transitionend animationend load", ({ target }) => {
      if (ancestors.includes(target as Element) || target instanceof HTMLLinkElement) refresh();
    });
  }

  const events =
    "transitionrun animationstart transitionend transitioncancel animationend animationcancel toggle load";
  on(stage, events, (event) => {
    const [source] = event.composedPath() as Element[];
    if (source.className === "sentinel") return;
    if (/run|start/.test(event.type)) director.followAnimations(source);
    else director.restyled(event.target as Element);
  });
  const slotChanged = () => {
    for (const pane of [...director.layout.members.values()]) settle(pane);
    settleHomeless();
    refresh();
  };
  on(stage, "slotchange", ({ target }) => stage.contains(target as Node) && slotChanged());
  on(window, "resize", (event) => event.target === window && refresh());
  on(document, "DOMContentLoaded visibilitychange fullscreenchange", refresh);
  on(document.fonts, "loadingdone", refresh);

  return () => {
    listening.abort();
    for (const observer of [mutations, sizes, surroundings, ...sights]) observer.disconnect();
  };
}
