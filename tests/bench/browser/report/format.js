export const UNITS = { software: "CPU milliseconds a frame", gpu: "million GPU cycles a frame" };

export const NAMES = {
  css: "CSS",
  plain: "plain",
  frosted: "frosted",
  liquid: "liquid",
  clear: "clear",
  three: "three.js",
  pixi: "PixiJS",
  liquidglass: "liquidglass",
  floor: "Floor",
};

/** No more digits than a measurement can bear. */
export function figure(value) {
  const size = Math.abs(value);
  return Number(value).toFixed(size >= 100 || size === 0 ? 0 : size >= 1 ? 1 : 2);
}

/** The median, and half the samples' range as a share of it. */
export const withSpread = ({ median, low, high }) =>
  `${figure(median)} ±${Math.round((50 * (high - low)) / (median || 1))}%`;

export const cardsOf = (count) => `${count.toLocaleString("en")} card${count === 1 ? "" : "s"}`;

/** A Markdown table. `aligned` pads it for a terminal. */
export function table(head, rows, aligned = false) {
  const widths = head.map((_, i) => (aligned ? Math.max(...[head, ...rows].map((row) => row[i].length)) : 0));
  const line = (cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width || 3)), ...rows].map(line).join("\n");
}
