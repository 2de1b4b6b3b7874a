import { find } from "../find";
import { copyTemplate } from "./template";

const NAMES = "Juniper Raven Ochre Cottonwood Echo Bighorn Sage Ember Swallow Pinyon Copper".split(" ");
const PLACES = "Falls Rim Narrows Pools Arch Overlook Wash Mesa Springs Saddle Gulch Bend".split(" ");

function trailItem(index: number): HTMLElement {
  const kilometres = 1.5 + ((index * 37 + 20) % 140) / 10;
  const climb = Math.round(kilometres * (2 + ((index * 5 + 3) % 7))) * 10;
  const effort = climb < 220 ? "Easy" : climb < 560 ? "Steady" : "Hard";
  const profile = Array.from({ length: 26 }, (_, step) => {
    const hill = Math.sin(step / (7 + (index % 5))) + 0.13 * Math.sin(step * 0.8 + index);
    return `${step * 4},${(34 - hill * (8 + climb / 60)).toFixed(1)}`;
  }).join(" ");

  const item = copyTemplate("#trail");
  item.dataset.effort = effort;
  find(".number", item).textContent = String(index + 1).padStart(3, "0");
  // The two lists' lengths share no factor, so every pair comes up once.
  find("h2", item).textContent = `${NAMES[index % NAMES.length]} ${PLACES[index % PLACES.length]}`;
  find("p", item).textContent = `${effort} · ${kilometres.toFixed(1)} km · ${climb} m up`;
  find("polyline", item).setAttribute("points", profile);
  find("polygon", item).setAttribute("points", `0,40 ${profile} 100,40`);
  return item;
}

const items = Array.from({ length: NAMES.length * PLACES.length }, (_, index) => trailItem(index));

function showChosen(): void {
  const { value } = find<HTMLInputElement>("input:checked");
  const chosen = items.filter((item) => !value || item.dataset.effort === value);
  find("ol").replaceChildren(...chosen);
  find("[role=status]").textContent = `${chosen.length} trails`;
}

find("fieldset").addEventListener("change", showChosen);
showChosen();
