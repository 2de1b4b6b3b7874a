// Which stage looks after each card, and the care of cards that have none.

import { watchPreferences } from "../dom/preferences";
import { schedule } from "../dom/scheduler";
import { lineage } from "../dom/tree";
import type { Director } from "./director";
import type { Pane } from "./glass/pane";

export const MUTATIONS = { attributes: true, characterData: true, childList: true, subtree: true };

/** The connected stages. */
export const directors = new Map<Element, Director>();
export const panes = new WeakMap<Element, Pane>();

const homeless = new Set<Pane>();
const unpainted = new Set<Pane>();
let contents: MutationObserver;
let sizes: ResizeObserver;

function paintHomeless(): void {
  const due = [...unpainted].filter((pane) => homeless.has(pane));
  unpainted.clear();
  // Every read comes before any write.
  for (const pane of due.filter((pane) => pane.readStyle())) restyle(pane);
  for (const pane of due) pane.paint("css");
}

export function restyle(pane: Pane, element: Element = pane.element): void {
  if (pane.director) {
    pane.director.restyled(element);
  } else if (homeless.has(pane)) {
    unpainted.add(pane);
    schedule(paintHomeless);
  }
}

export function startObservers(): void {
  contents = new MutationObserver((records) => {
    for (const { target } of records) {
      const elements = lineage(target);
      for (const element of elements) {
        const pane = panes.get(element);
        if (pane) restyle(pane, elements[0]);
      }
    }
  });
  sizes = new ResizeObserver((entries) => {
    const resized = entries.map(({ target }) => panes.get(target) as Pane);
    // One that was not rendered has had no sentinel to report its style.
    for (const pane of resized) if (!pane.placement) restyle(pane);
    for (const director of new Set(resized.map((pane) => pane.director))) director?.resized();
  });
  watchPreferences(() => {
    for (const director of directors.values()) director.refresh();
    for (const pane of homeless) restyle(pane);
  });
}

/** Gives a card to the nearest stage above it, or takes it from its stage if it has left the document. */
export function settle(pane: Pane): void {
  const { element } = pane;
  const ancestors = element.isConnected ? lineage(element).slice(1) : [];
  const director = ancestors.map((ancestor) => directors.get(ancestor)).find(Boolean);
  for (const ancestor of ancestors) panes.get(ancestor)?.holdCards();
  if (director !== pane.director) pane.director?.leave(pane);
  pane.director = director;
  director?.layout.add(pane);
  homeless.delete(pane);
  if (element.isConnected) {
    if (!director) homeless.add(pane);
    contents.observe(element, MUTATIONS);
    sizes.observe(element, { box: "border-box" });
    restyle(pane);
  } else {
    sizes.unobserve(element);
  }
}

/** A new stage or a slot's new content may take in cards that are already connected. */
export function settleHomeless(): void {
  for (const pane of [...homeless]) settle(pane);
}
