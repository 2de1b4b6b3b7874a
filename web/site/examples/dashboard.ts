import type { FrostCard } from "frostpane";
import { find } from "../find";
import { keepLayout } from "./dashboard-layout";
import { chartPath, READINGS } from "./dashboard-readings";
import { createFarm } from "./dashboard-scene";
import { copyTemplate } from "./template";

const wind = copyTemplate("#wind-control") as HTMLInputElement;
const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const cards = READINGS.map(({ id, title, unit, chart }) => {
  const card = copyTemplate("#widget") as FrostCard;
  card.id = id;
  card.className = chart;
  find("h2", card).textContent = title;
  // On a touch screen only the title drags, so that a swipe over the rest scrolls the page.
  find("h2", card).toggleAttribute("data-frost-handle", matchMedia("(pointer: coarse)").matches);
  find("span", card).textContent = unit;
  return card;
});

function showReadings(): void {
  for (const [index, reading] of READINGS.entries()) {
    find("strong", cards[index]).textContent = figure.format(reading.at(wind.valueAsNumber));
    cards[index].querySelector("path")?.setAttribute("d", chartPath(reading, wind.valueAsNumber, index));
  }
}

find("svg", cards[0]).replaceWith(wind);
wind.addEventListener("input", showReadings);
showReadings();
find("main").append(...cards);

const reset = keepLayout(cards, (message) => {
  find("header [role=status]").textContent = message;
});
find("#reset").addEventListener("click", reset);

const farm = createFarm(find<HTMLCanvasElement>("canvas"), wind.valueAsNumber);
let running = false;
function run(wanted: boolean): void {
  running = wanted;
  farm.run(running);
  find("#pause").textContent = running ? "Pause" : "Play";
}
find("#pause").addEventListener("click", () => run(!running));
wind.addEventListener("input", () => {
  farm.wind = wind.valueAsNumber;
  if (!running) farm.draw();
});
run(!matchMedia("(prefers-reduced-motion)").matches);
