import { findAll } from "../find";

/** The large cards fill a phone's screen, so there only their grips drag and the rest scrolls the page. */
export function setUpGrips(stage: HTMLElement): void {
  const touch = matchMedia("(pointer: coarse)");
  const update = () => {
    for (const grip of findAll(".grip", stage)) grip.toggleAttribute("data-frost-handle", touch.matches);
  };
  touch.addEventListener("change", update);
  update();
}
