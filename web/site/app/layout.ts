import type { FrostCard } from "frostpane";

/** The ids of the hero's movable cards. */
export const CARDS = ["intro", "meter", "clock", "look"] as const;

/** The `x`, `y` and `z` of each card that has moved. */
export type Layout = { [id in (typeof CARDS)[number]]?: [number, number, number] };

export function readLayout(stage: HTMLElement): Layout {
  const layout: Layout = {};
  for (const id of CARDS) {
    const card = stage.querySelector<FrostCard>(`#${id}`);
    if (card && (card.x || card.y || card.z)) layout[id] = [Math.round(card.x), Math.round(card.y), card.z];
  }
  return layout;
}

export function writeLayout(stage: HTMLElement, layout: Layout): void {
  for (const id of CARDS) {
    const card = stage.querySelector<FrostCard>(`#${id}`);
    if (card) [card.x, card.y, card.z] = layout[id] ?? [0, 0, 0];
  }
}
