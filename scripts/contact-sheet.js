// Draws docs/contact-sheet.jpg: every preset beside CSS, over bright, dark, busy and flat backdrops.
// Run `scripts/build`, then `node scripts/contact-sheet.js`.
import { launchChromium } from "../tests/browser/support/chromium.js";
import { pageHtml, serve } from "../tests/browser/support/server.js";

/** @param {string} content */
const drawing = (content) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 220">${content}</svg>`)}`;
const stripes = ["#ff3d6e", "#ffc53d", "#10131f", "#2ee6c5", "#fff", "#5b5bff"]
  .flatMap((color, i) =>
    [0, 1, 2, 3, 4].map(
      (run) => `<path d="M${(run * 6 + i) * 18 - 110} -20l130 260" stroke="${color}" stroke-width="17"/>`,
    ),
  )
  .join("");
const BACKDROPS = [
  { source: "/site/photos/canyon.jpg", ink: "#fff", position: "50% 0" },
  { source: "/site/photos/harbour.jpg", ink: "#fff", position: "50% 50%" },
  { source: drawing(stripes), ink: "#fff", position: "50% 50%" },
  { source: drawing('<path d="M0 0h300v220H0z" fill="#f1efea"/>'), ink: "#16181d", position: "50% 50%" },
];
const LOOKS = ["CSS blur", "frosted", "liquid", "stained", "progressive"];

/** @param {string} look */
function card(look) {
  const text = `<b>${look}</b><span>Readable at a glance</span>`;
  if (look === "CSS blur") return `<div class="card" style="backdrop-filter:blur(20px)">${text}</div>`;
  if (look !== "progressive") return `<frost-card class="card" preset="${look}">${text}</frost-card>`;
  return `<frost-card class="card" style="--frost-blur:0px;--frost-blur-end:22px">${text}</frost-card>`;
}

/** @param {(typeof BACKDROPS)[number]} backdrop */
const row = ({ source, ink, position }) =>
  LOOKS.map(
    (look) => `<frost-stage style="color:${ink}">
      <img slot="backdrop" alt="" src="${source}" style="object-position:${position}">${card(look)}</frost-stage>`,
  ).join("");

const STYLE = `<style>
  @font-face { font-family: Geist; src: url(/site/fonts/geist.woff2); font-weight: 100 900 }
  body { display: grid; grid-template-columns: repeat(5, 300px); gap: 4px; margin: 0; font: 14px Geist; background: #fff }
  frost-stage { height: 220px }
  .card { position: absolute; inset: 36px 34px; display: grid; align-content: end; gap: 2px; padding: 18px 22px; border-radius: 28px }
  b { font-size: 20px; font-weight: 600 }
</style>`;

const files = Object.fromEntries(
  BACKDROPS.map((backdrop, i) => [`/${i}.html`, pageHtml(STYLE + row(backdrop), {})]),
);
const server = await serve({ files });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1516, height: 220 }, deviceScaleFactor: 1.5 });
// A page keeps at most eight contexts, so each row is a page of its own.
const rows = [];
for (const address of Object.keys(files)) {
  await page.goto(server.origin + address);
  await page.waitForFunction(
    "[...document.querySelectorAll('frost-stage')].every((s) => s.renderer === 'webgl2')",
  );
  await page.evaluate("document.fonts.ready");
  rows.push(`<img width="1516" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
}
await page.setContent(`<body style="margin:0;display:grid;gap:4px">${rows.join("")}</body>`);
await page.screenshot({ path: "docs/contact-sheet.jpg", quality: 86, fullPage: true });
await browser.close();
await server.close();
