import type { FrostCard } from "frostpane";
import { find } from "../find";

/** Shows the screen position of the card's centre, with v = 0 at the bottom. The card starts in the middle. */
export function setUpProbe(card: FrostCard): void {
  const stage = card.parentElement as HTMLElement;
  card.addEventListener("frost-move", ({ detail }) => {
    find("#probe-u", card).textContent = (0.5 + detail.x / stage.clientWidth).toFixed(2);
    find("#probe-v", card).textContent = (0.5 - detail.y / stage.clientHeight).toFixed(2);
  });
}
