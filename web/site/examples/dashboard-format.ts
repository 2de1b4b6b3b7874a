// The saved layout as text.

import type { Place, Places } from "../shared/arrangement";

/** Version 1 is version 2 with no `setting` in any place. Both must always open. */
const VERSION = 2;

/** Its message ends the sentence "The saved layout…". */
export class LayoutError extends Error {}

function isPlace(place: Partial<Place> | null): boolean {
  if (![place?.x, place?.y, place?.z].every(Number.isFinite)) return false;
  if (place?.setting === undefined) return true;
  const { anchor, width, height, overlap } = { ...place.setting };
  return (
    typeof anchor === "string" && [width, height, overlap].every(Number.isFinite) && width > 0 && height > 0
  );
}

/** Throws if the layout is damaged, or comes from a later version. */
export function parseLayout(stored: string | null): Places {
  if (stored === null) return {};
  const { version, widgets } = JSON.parse(stored);
  if (Number.isInteger(version) && version > VERSION)
    throw new LayoutError("comes from a newer version of this page");
  const arePlaces = widgets?.constructor === Object && Object.values<Place>(widgets).every(isPlace);
  if (![1, VERSION].includes(version) || !arePlaces) throw new LayoutError("is damaged");
  return widgets;
}

export const formatLayout = (widgets: Places): string => JSON.stringify({ version: VERSION, widgets });
