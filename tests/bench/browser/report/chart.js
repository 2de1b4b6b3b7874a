// One panel of bars for each headline case.
import { baselineOf, CONTENDERS, combinations, idOf, PEERS, PRESETS, usualCase } from "../cases.js";
import { cardsOf, figure, NAMES, UNITS } from "./format.js";

const PANELS = combinations({ cards: [8, 64], backdrop: ["scene", "video", "canvas"] });
const PANEL = { width: 300, height: 190, label: 76, bar: 170, row: 20 };
const [MARGIN, HEADING] = [20, 56];
const INK = "#1f2328";

const colorOf = (contender) =>
  PRESETS.includes(contender) ? "#0969da" : contender === "css" ? "#d4690a" : "#8c959f";
const text = (x, y, words, attributes = "") => `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;

/** Over the scene it is the glass alone that is compared, and elsewhere the whole frame. */
function barsOf({ device, cases }, panel) {
  return CONTENDERS.flatMap((contender) => {
    const one = { ...usualCase(device), ...panel, contender };
    const bare = panel.backdrop === "scene" ? cases[idOf(baselineOf(one))]?.cost?.median : 0;
    const value = cases[idOf(one)]?.cost?.median - bare;
    return Number.isNaN(value) ? [] : [{ contender, value }];
  });
}

function drawPanel(results, panel, index) {
  const bars = barsOf(results, panel);
  // The libraries would leave no room to tell the rest apart, so long bars are broken off.
  const largest = (some) => Math.max(...some.map(({ value }) => value));
  const full = Math.min(
    largest(bars),
    2 * largest(bars.filter(({ contender }) => !PEERS.includes(contender))),
  );
  const rows = bars.map(({ contender, value }, row) => {
    const [y, length] = [
      12 + row * PANEL.row,
      Math.round(PANEL.bar * Math.min(Math.max(value / full, 0), 1)),
    ];
    const gap = `<path d="M${PANEL.label + PANEL.bar - 14} ${y + 16}l6-18" stroke="#fff" stroke-width="4"/>`;
    return [
      text(PANEL.label - 6, y + 11, NAMES[contender], 'text-anchor="end"'),
      `<rect x="${PANEL.label}" y="${y}" width="${length}" height="14" fill="${colorOf(contender)}"/>`,
      value > full ? gap : "",
      text(PANEL.label + length + 5, y + 11, figure(value)),
    ].join("");
  });
  const what = panel.backdrop === "scene" ? "glass cost" : "whole frame";
  const title = text(0, 0, `${cardsOf(panel.cards)} over ${panel.backdrop}: ${what}`, 'font-weight="600"');
  const [x, y] = [
    MARGIN + (index % 3) * PANEL.width,
    MARGIN + HEADING + Math.floor(index / 3) * PANEL.height,
  ];
  return `<g transform="translate(${x} ${y})">${[title, ...rows].join("\n")}</g>`;
}

export function drawChart(results) {
  const [width, height] = [2 * MARGIN + 3 * PANEL.width, HEADING + 2 * PANEL.height];
  const title = `${results.device === "gpu" ? "GPU, 4K" : "Software GL, 1080p"}: ${UNITS[results.device]}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="${INK}">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${text(MARGIN, 30, title, 'font-size="16" font-weight="600"')}
${text(MARGIN, 48, "Shorter is better. Frostpane is blue. Each panel has its own scale; a broken bar runs past it.", 'fill="#59636e"')}
${PANELS.map((panel, index) => drawPanel(results, panel, index)).join("\n")}
</svg>
`;
}
