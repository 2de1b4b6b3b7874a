// Saves and restores the widgets' places.

import type { FrostCard } from "frostpane";

const KEY = "frostpane-dashboard";
const VERSION = 1;

type Place = Pick<FrostCard, "x" | "y" | "z">;

const isPlace = (place: Partial<Place> | null) => [place?.x, place?.y, place?.z].every(Number.isFinite);

/** Throws if the stored layout is damaged, or comes from a later version. */
function readPlaces(): Record<string, Place> {
  const stored = localStorage.getItem(KEY);
  if (stored === null) return {};
  const { version, widgets } = JSON.parse(stored);
  const arePlaces = widgets?.constructor === Object && Object.values<Place>(widgets).every(isPlace);
  if (version !== VERSION || !arePlaces) throw new Error("Unknown layout");
  return widgets;
}

/** Restores the layout and keeps it saved. Returns a function that resets it. */
export function keepLayout(cards: FrostCard[], say: (message: string) => void): () => void {
  const attempt = (action: () => void) => {
    try {
      action();
    } catch (error) {
      say(
        error instanceof DOMException
          ? "This browser does not let the page save its layout."
          : "The saved layout is damaged or too new. Reset it to save again.",
      );
    }
  };
  const apply = (places: Record<string, Place>) => {
    for (const card of cards) {
      const { x, y, z } = places[card.id] ?? { x: 0, y: 0, z: 0 };
      Object.assign(card, { x, y, z });
    }
  };
  const save = ({ currentTarget }: Event) =>
    attempt(() => {
      const { id, x, y, z } = currentTarget as FrostCard;
      // Reading first keeps what another tab saved, and never overwrites a layout that cannot be read.
      const widgets = { ...readPlaces(), [id]: { x, y, z } };
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, widgets }));
      say("Layout saved.");
    });

  attempt(() => apply(readPlaces()));
  for (const card of cards) {
    card.addEventListener("frost-moveend", save);
    // A click raises a card without moving it.
    card.addEventListener("click", save);
  }
  return () => {
    apply({});
    say("Layout reset.");
    attempt(() => localStorage.removeItem(KEY));
  };
}
