// Puts two other libraries' glass, with their default settings, on the cells that name them.
import { LiquidGlass } from "@ybouane/liquidglass";
import LiquidGlassReact from "liquid-glass-react";
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const radiusOf = (pane) => Math.min(parseFloat(getComputedStyle(pane).borderRadius), pane.offsetHeight / 2);

async function mountWebGl(cell) {
  const panes = [...cell.querySelectorAll(".pane")];
  for (const pane of panes) {
    const radius = radiusOf(pane);
    pane.dataset.config = JSON.stringify({ cornerRadius: radius, zRadius: radius });
  }
  await LiquidGlass.init({ root: cell, glassElements: panes });
}

/** The pane keeps its text, and the glass goes beneath it. */
function mountReact(pane) {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = pane;
  const holder = document.createElement("div");
  pane.before(holder);
  const style = { position: "absolute", display: "flex", left: x + width / 2, top: y + height / 2 };
  const filler = createElement("div", { style: { width, height } });
  const glass = createElement(
    LiquidGlassReact,
    { cornerRadius: radiusOf(pane), padding: "0", style },
    filler,
  );
  flushSync(() => createRoot(holder).render(glass));
}

export async function mountRivals() {
  await mountWebGl(document.querySelector('[data-glass="@ybouane/liquidglass"]'));
  document.querySelectorAll('[data-glass="liquid-glass-react"] .pane').forEach(mountReact);
}
