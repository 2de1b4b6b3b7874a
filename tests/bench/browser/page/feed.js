// A feed that scrolls by itself under a header, a tab bar and two round buttons, made of each contender's glass.
import LiquidGlass from "liquid-glass-react";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

/** Centre, size and radius, in CSS pixels of a 390×844 screen. */
const PANES = [
  [195, 50, 230, 52, 26],
  [42, 50, 52, 52, 26],
  [348, 50, 52, 52, 26],
  [195, 780, 350, 68, 34],
];
const POSTS = 40;
const PIXELS_A_FRAME = 7;

const label = ([, , width]) => (width > 100 ? "Home · Search · Saved" : "+");
const boxOf = ([x, y, width, height, radius]) =>
  `position:fixed;left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px;
   box-sizing:border-box;border-radius:${radius}px;padding:0;display:grid;place-items:center`;
const add = (html) => document.body.insertAdjacentHTML("beforeend", html);

const frostpane = (preset) => async () => {
  for (const pane of PANES)
    add(`<frost-card preset="${preset}" style="${boxOf(pane)}">${label(pane)}</frost-card>`);
  await import("/frostpane.js");
};

const CONTENDERS = {
  bare() {},
  css() {
    for (const pane of PANES)
      add(`<div style="${boxOf(pane)};backdrop-filter:blur(16px)">${label(pane)}</div>`);
  },
  plain: frostpane("plain"),
  frosted: frostpane("frosted"),
  liquid: frostpane("liquid"),
  clear: frostpane("clear"),
  // With the library's own default look.
  "liquid-glass-react"() {
    const panes = PANES.map((pane, key) => {
      const [left, top, width, height, cornerRadius] = pane;
      const content = createElement(
        "div",
        { style: { width, height, display: "grid", placeItems: "center" } },
        label(pane),
      );
      return createElement(
        LiquidGlass,
        { key, cornerRadius, padding: "0", style: { position: "fixed", left, top } },
        content,
      );
    });
    createRoot(document.body.appendChild(document.createElement("div"))).render(panes);
  },
};

window.feed = {
  async mount(contender) {
    document.body.style.cssText = "margin:0;background:#111;color:#fff;font:16px/1.5 sans-serif";
    const post = `<img src="/photo.jpg" alt="" width="390" height="260"><p>${"Words that pass under the glass. ".repeat(6)}</p>`;
    add(post.repeat(POSTS));
    await Promise.all([document.images[0].decode(), CONTENDERS[contender]()]);
  },

  async scroll(frames) {
    for (let left = frames; left > 0; left--) {
      await new Promise(requestAnimationFrame);
      scrollTo(0, (scrollY + PIXELS_A_FRAME) % (document.body.scrollHeight - innerHeight));
    }
  },
};
