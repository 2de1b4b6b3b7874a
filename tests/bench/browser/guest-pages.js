// Busy pages, each at any scale, and one small change to each. The tests count what the benchmark times.

const CSS = `frost-stage, .stage { display: block; position: relative; isolation: isolate; min-height: 100vh }
  [slot="backdrop"] { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%; object-fit: cover }
  frost-card, .card { display: block; position: relative; box-sizing: border-box; padding: 8px; border-radius: 16px }
  .card { backdrop-filter: blur(16px) }
  #panel { width: 200px; height: 100px }
  #grid { display: grid; grid-template-columns: repeat(5, 1fr); grid-auto-rows: 20vh; gap: 5vh; padding: 2vh }
  .fading p { transition: color 0.2s }
  .lit p { color: #c00 }
  .faded > * { animation: fade-in 0.3s both }
  #spinner { width: 20px; height: 20px; border-top: 2px solid; animation: spin 1s linear infinite }
  @keyframes fade-in { from { opacity: 0 } }
  @keyframes spin { to { rotate: 1turn } }`;

const CARD = '<frost-card preset="plain"></frost-card>';
const PANEL = '<frost-card id="panel" preset="plain">Glass</frost-card>';

/** A row is an element and its text, and ten rows make a section. */
function article(nodes, className = "") {
  const section = `<section>${"<p>A row of text</p>".repeat(10)}</section>`;
  return `${PANEL}<div id="rows" class="${className}">${section.repeat(Math.round(nodes / 21))}</div>`;
}
const grid = (cards, className = "") => `<div id="grid" class="${className}">${CARD.repeat(cards)}</div>`;
const toggleRootClass = () => document.documentElement.classList.toggle("unused");

/** `sizes` are at 1× and 10×. `change` runs in the page, any number of times. */
export const GUEST_CASES = {
  transitions: {
    title: "rows start a transition together",
    sizes: [200, 2000],
    content: (rows) => article(2.1 * rows, "fading"),
    async change() {
      const rows = document.querySelector("#rows");
      const ended = new Promise((resolve) => rows.addEventListener("transitionend", resolve, { once: true }));
      rows.classList.toggle("lit");
      await ended;
    },
  },
  finished: {
    title: "a class on <html>, with cards that hold a finished animation",
    sizes: [80, 800],
    content: (cards) => grid(cards, "faded"),
    change: toggleRootClass,
  },
  text: {
    title: "one text node, among many nodes",
    sizes: [5000, 50_000],
    content: article,
    change() {
      document.querySelector("#rows p").firstChild.data = `Row ${Math.round(performance.now())}`;
    },
  },
  title: {
    title: "the document's title, with many nodes",
    sizes: [5000, 50_000],
    content: article,
    change() {
      document.title = `Title ${Math.round(performance.now())}`;
    },
  },
  class: {
    title: "a class on one row, among many nodes",
    sizes: [5000, 50_000],
    content: article,
    change: () => document.querySelector("#rows p").classList.toggle("unused"),
  },
  spinner: {
    title: "frames of a spinner far off screen, among many nodes",
    sizes: [5000, 50_000],
    content: (nodes) => `${article(nodes)}<div id="spinner"></div>`,
    change() {},
  },
  theme: {
    title: "a class on <html>, with 20 of many cards on screen",
    sizes: [410, 4096],
    content: grid,
    change: toggleRootClass,
  },
  removal: {
    title: "the removal of a card, with 20 of many on screen",
    sizes: [410, 4096],
    content: grid,
    change: () => document.querySelector("#grid").firstChild.remove(),
  },
};

export const GUEST_HEAD = `<style>${CSS}</style>`;

export const guestBody = ({ content }, size) =>
  `<frost-stage><img slot="backdrop" src="/a.png" alt="">${content(size)}</frost-stage>`;

/** The same page made with CSS alone. */
export const withCssGlass = (body) =>
  body.replace(/<frost-(stage|card)/g, '<div class="$1"').replace(/<\/frost-(stage|card)/g, "</div");

/** Runs in the page, and resolves once the animations that end have ended. */
export async function animationsEnded() {
  const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === 1);
  await Promise.all(ending.map(({ finished }) => finished));
}
