// Which stage looks after each card, and the care of cards that have none.

import type { Mover } from "../drag/mover";
import type { Director } from "./director";
import { lineage } from "./dom";
import type { Pane } from "./pane";
import { watchPreferences } from "./preferences";
import { schedule } from "./scheduler";

export interface Resident {
  readonly pane: Pane;
  readonly mover: Mover;
  director?: Director;
}

export const MUTATIONS = { attributes: true, characterData: true, childList: true, subtree: true };

/** The connected stages. */
export const directors = new Map<Element, Director>();
export const residents = new WeakMap<Element, Resident>();

const homeless = new Set<Resident>();
const unpainted = new Set<Resident>();
let contents: MutationObserver | undefined;
let sizes: ResizeObserver | undefined;

function paintHomeless(): void {
  const due = [...unpainted].filter((resident) => homeless.has(resident));
  unpainted.clear();
  // Every read comes before any write.
  for (const resident of due.filter(({ pane }) => pane.readStyle())) restyle(resident);
  for (const { pane } of due) pane.paint("css");
}

export function restyle(resident: Resident, element: Element = resident.pane.element): void {
  if (resident.director) {
    resident.director.restyled(element);
  } else if (homeless.has(resident)) {
    unpainted.add(resident);
    schedule(paintHomeless);
  }
}

export function refreshAll(): void {
  for (const director of directors.values()) director.refresh();
  for (const resident of homeless) restyle(resident);
}

export function startObservers(): void {
  contents = new MutationObserver((records) => {
    for (const { target } of records) {
      const elements = lineage(target);
      for (const element of elements) {
        const resident = residents.get(element);
        if (resident) restyle(resident, elements[0]);
      }
    }
  });
  sizes = new ResizeObserver((entries) => {
    const resized = new Map<Director | undefined, Resident[]>();
    for (const { target } of entries) {
      const resident = residents.get(target) as Resident;
      const group = resized.get(resident.director) ?? [];
      group.push(resident);
      resized.set(resident.director, group);
      if (!resident.director) restyle(resident);
    }
    for (const [director, group] of resized) director?.resized(group);
  });
  watchPreferences(refreshAll);
}

/** Gives a card to the nearest stage above it, or takes it from its stage if it has left the document. */
export function settle(resident: Resident): void {
  const { element } = resident.pane;
  const ancestors = element.isConnected ? lineage(element).slice(1) : [];
  const director = ancestors.map((ancestor) => directors.get(ancestor)).find(Boolean);
  for (const ancestor of ancestors) residents.get(ancestor)?.pane.holdCards();
  if (director !== resident.director) resident.director?.leave(resident);
  resident.director = director;
  director?.join(resident);
  if (element.isConnected && !director) homeless.add(resident);
  else homeless.delete(resident);

  if (element.isConnected) {
    contents?.observe(element, MUTATIONS);
    sizes?.observe(element, { box: "border-box" });
    restyle(resident);
  } else {
    sizes?.unobserve(element);
  }
}

/** A new stage or a slot's new content may take in cards that are already connected. */
export function settleHomeless(): void {
  for (const resident of [...homeless]) settle(resident);
}
