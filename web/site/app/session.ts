// Keeps the visitor's work through a reload, Back and Forward. Opening a link starts a piece of work. The entries in
// the history name theirs, and session storage holds each as it was last left, so an old address never replaces it.

import { confirmDone, dismiss, reportProblem } from "../shared/notice";
import { DEFAULTS, formatLink, isLink, LinkError, parseLink } from "./share-link";
import type { Work } from "./work";

/** Safari throws at a hundred writes to the history in ten seconds, which a slider would make. */
const ADDRESS_DELAY_MS = 200;

const LATEST_KEY = "frostpane-latest-work";
const keyOf = (id: string) => `frostpane-work-${id}`;

/** Null where the browser refuses storage. */
function useStorage<Result>(action: (storage: Storage) => Result): Result | null {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}

/** The work that the present entry belongs to. `current` is empty while the page loads. */
function idOfEntry(current: string): string {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Chromium drops an entry's state if its address changes during a reload.
  const reloaded =
    !current && load?.type === "reload" && useStorage((storage) => storage.getItem(LATEST_KEY));
  const anchored = !isLink(location.hash) && current;
  return history.state?.work || reloaded || anchored || `${Math.random()}`.slice(2);
}

export function keepWork(work: Work): void {
  let current = "";
  /** The link to the work as it was last seen. */
  let link = "";
  let timer = 0;
  let opening = false;

  function save(): void {
    const stored = useStorage((storage) => storage.setItem(keyOf(current), link)) !== null;
    // An address that holds a link follows the work. So does any other, if it is the only place to keep it.
    const follows = () => isLink(location.hash) || (!stored && link !== formatLink(DEFAULTS));
    clearTimeout(timer);
    timer = setTimeout(() => {
      // Another entry may have become current, whose `hashchange` is yet to come.
      if (history.state?.work === current && follows()) history.replaceState(history.state, "", link);
    }, ADDRESS_DELAY_MS);
  }

  function open(fragment: string): void {
    dismiss();
    try {
      const hadRoom = work.write(isLink(fragment) ? parseLink(fragment) : DEFAULTS);
      if (!hadRoom) confirmDone("Some cards were moved to fit this window.");
      link = formatLink(work.read());
      save();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      work.write(DEFAULTS);
      // The address stays as it came until the visitor changes something.
      link = formatLink(DEFAULTS);
      reportProblem(`This link ${error.message}, so you are seeing the defaults.`);
    }
  }

  function enterEntry(): void {
    clearTimeout(timer);
    const id = idOfEntry(current);
    history.replaceState({ work: id }, "");
    useStorage((storage) => storage.setItem(LATEST_KEY, id));
    if (id === current) {
      save();
      return;
    }
    current = id;
    opening = true;
    open(useStorage((storage) => storage.getItem(keyOf(id))) ?? location.hash);
    opening = false;
  }

  addEventListener("hashchange", enterEntry);
  enterEntry();
  work.watch(() => {
    const latest = formatLink(work.read());
    if (opening || latest === link) return;
    link = latest;
    save();
  });
}
