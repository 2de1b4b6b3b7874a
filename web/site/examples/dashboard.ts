import type { FrostCard, FrostStage } from "frostpane";
import { find } from "../find";
import { Arrangement } from "../shared/arrangement";
import { reportProblem } from "../shared/notice";
import { keepLayout } from "./dashboard-layout";
import { chartPath, READINGS } from "./dashboard-readings";
import { createFarm, type Farm } from "./dashboard-scene";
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

const stage = find<FrostStage>("frost-stage");
const pause = find("#pause");

function animate(farm: Farm): void {
  let running = false;
  const run = (wanted: boolean) => {
    running = wanted;
    farm.run(running);
    pause.textContent = running ? "Pause" : "Play";
  };
  pause.addEventListener("click", () => run(!running));
  wind.addEventListener("input", () => {
    farm.wind = wind.valueAsNumber;
    if (!running) farm.draw();
  });
  run(!matchMedia("(prefers-reduced-motion)").matches);
}

await customElements.whenDefined("frost-card");
find("#reset").addEventListener("click", keepLayout(new Arrangement(stage, cards, [find(".actions")])));

const canvas = find<HTMLCanvasElement>("canvas");
try {
  animate(createFarm(canvas, wind.valueAsNumber, () => stage.invalidate()));
} catch {
  canvas.remove();
  pause.remove();
  stage.glass = "css";
  reportProblem(
    "This browser gives the page no WebGL, so the wind farm is not drawn. The widgets still work.",
  );
}
