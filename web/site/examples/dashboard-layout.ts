// Keeps the widgets' places in local storage, and the same in every tab.

import type { Arrangement, Places } from "../shared/arrangement";
import { confirmDone, offerUndo, remark, reportProblem, withdrawUndo } from "../shared/notice";
import { formatLayout, LayoutError, parseLayout } from "./dashboard-format";

const KEY = "frostpane-dashboard";

/** Says whether the action went through, and otherwise tells the user why not. */
function attempt(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    const cause = error instanceof LayoutError ? error.message : "is damaged";
    reportProblem(
      error instanceof DOMException
        ? "This browser does not let the page save its layout."
        : `The saved layout ${cause}. Reset it to save again.`,
    );
    return false;
  }
}

/** Restores the layout and keeps it saved. Returns a function that resets it. */
export function keepLayout(arrangement: Arrangement): () => void {
  /** What is shown. It is what is stored too, unless storage fails. */
  let places: Places = {};
  const read = () => parseLayout(localStorage.getItem(KEY));
  const restore = () => {
    attempt(() => {
      places = read();
    });
    return arrangement.show(places);
  };
  const undoTo = (stored: string | null, shown: Places) => () => {
    places = shown;
    attempt(() => stored === null || localStorage.setItem(KEY, stored));
    arrangement.show(places);
  };

  if (!restore()) confirmDone("Some widgets were moved to fit this window. Their saved places are kept.");
  arrangement.onResize(() => arrangement.show(places));
  arrangement.onChange((id, placeIn, moved) => {
    places = { ...places, [id]: placeIn(places) };
    const saved = attempt(() => {
      // Reading first keeps what another tab saved, and never overwrites a layout that cannot be read.
      const known = read();
      localStorage.setItem(KEY, formatLayout({ ...known, [id]: placeIn(known) }));
    });
    if (saved && moved) confirmDone("Layout saved.");
  });
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (key !== KEY && key !== null) return;
    withdrawUndo();
    if (oldValue && !newValue) offerUndo("The layout was reset in another tab.", undoTo(oldValue, places));
    restore();
  });
  // A page that Back brings out of the cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && restore());

  return () => {
    let stored: string | null = null;
    attempt(() => {
      stored = localStorage.getItem(KEY);
      localStorage.removeItem(KEY);
    });
    if (stored === null && !Object.keys(places).length) return remark("The widgets are where they started.");
    offerUndo("Layout reset.", undoTo(stored, places));
    places = {};
    arrangement.show(places);
  };
}
