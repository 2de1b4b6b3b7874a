// What all generated pages are made of.
import { Pixels } from "../../browser/support/pixels.js";

export const [WIDTH, HEIGHT] = [240, 160];
export const TINT_ALPHA = 0.4;
export const tintOf = (color) => `rgb(${color} / ${TINT_ALPHA})`;

/** The twin's tint is its background colour, so a card with a background or border of its own goes without. */
export const hidesTint = (declarations) =>
  /background-|border(?!-box|[\w-]*-radius)|appearance/.test(declarations);

/** Stripes that a small blur halves, so that both a missing blur and a double one show. */
function plaid(turn, [across, down], alphaAt = () => 255) {
  return Pixels.paint(WIDTH, HEIGHT, (x, y) => {
    const levels = [
      x % across < across / 2 ? 40 : 215,
      y % down < down / 2 ? 40 : 215,
      30 + (150 * (x + y)) / (WIDTH + HEIGHT) + ((x + y) & 2) * 20,
    ];
    return [...levels.slice(turn), ...levels.slice(0, turn), alphaAt(x, y)];
  }).png();
}

export const PICTURES = {
  "a.png": plaid(0, [18, 14]),
  "b.png": plaid(1, [14, 22]),
  "c.png": plaid(2, [20, 16]),
  "holes.png": plaid(1, [16, 18], (x, y) => [255, 120, 0][Math.floor((x + y) / 36) % 3]),
};

export const BASE_CSS = `html { background: #fff; scrollbar-width: none; font: 14px/1.2 sans-serif }
body { margin: 0 }`;

const withDivs = (html) =>
  html.replace(/<frost-(stage|card)/g, "<div data-$1").replace(/<\/frost-(stage|card)/g, "</div");

/** The same page made of `div`s. There is one pointer, so a class stands in for `:hover`. */
export function twinOf({ css, html, steps }) {
  const twinAction = (action) => (action.html ? { ...action, html: withDivs(action.html) } : action);
  return {
    css: css.replaceAll(":hover", ".hover"),
    html: withDivs(html),
    steps: steps.map((step) => ({
      ...step,
      actions: step.hover ? [{ type: "class", id: step.hover, name: "hover" }] : step.actions.map(twinAction),
    })),
  };
}
