// Draws docs/contact-sheet.jpg: the presets beside CSS and two other libraries, with white and dark text, over bright,
// dark, busy and flat pictures. Each cell shows the lowest contrast ratio that its screenshot has under its text.
// Run `scripts/build` and `npm ci --ignore-scripts --prefix scripts/contact-sheet`, then `node scripts/contact-sheet.js`.
import { build } from "esbuild";
import { launchChromium } from "../tests/browser/support/chromium.js";
import { lowestContrast, Pixels } from "../tests/browser/support/pixels.js";
import { pageHtml, serve } from "../tests/browser/support/server.js";

const CELL = { width: 340, height: 350 };
const GAP = 4;
const PRESETS = ["frosted", "liquid", "clear", "stained"];
const COLUMNS = ["CSS blur", "@ybouane/liquidglass", "liquid-glass-react", ...PRESETS];
const WIDTH = COLUMNS.length * (CELL.width + GAP) - GAP;

const drawing = (content) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="340" height="350">${content}</svg>`)}`;
const stripes = Array.from({ length: 30 }, (_, i) => {
  const color = ["#ff3d6e", "#ffc53d", "#10131f", "#2ee6c5", "#fff", "#5b5bff"][i % 6];
  return `<path d="M${i * 22 - 210} -20l195 390" stroke="${color}" stroke-width="21"/>`;
});
const PICTURES = [
  "/site/photos/canyon.jpg",
  "/site/photos/harbour.jpg",
  drawing(stripes.join("")),
  drawing('<path d="M0 0h340v350H0z" fill="#f1efea"/>'),
];
const INKS = [
  [255, 255, 255],
  [17, 17, 17],
];

const PANES = {
  labelled: "<span><b>Golden hour</b></span>",
  full: "<span><b>Tonight</b><br>Clear until nine, with a light wind from the west. Cloud by morning.</span>",
  button: "<span>Play</span>",
};

function cell(glass, picture) {
  const ours = PRESETS.includes(glass);
  const [outer, inner] = ours ? ["frost-stage", "frost-card"] : ["div", "div"];
  const panes = Object.entries(PANES).map(
    ([kind, text]) => `<${inner} class="pane ${kind}" ${ours ? `preset="${glass}"` : ""}>${text}</${inner}>`,
  );
  return `<${outer} class="cell" data-glass="${glass}"><img slot="backdrop" alt="" src="${picture}">${panes.join("")}</${outer}>`;
}

const STYLE = `<style>
  @font-face { font-family: Geist; src: url(/site/fonts/geist.woff2); font-weight: 100 900 }
  body { display: grid; grid-template-columns: repeat(${COLUMNS.length}, ${CELL.width}px); gap: ${GAP}px; margin: 0; font: 14px/1.4 Geist }
  .cell { position: relative; height: ${CELL.height}px; overflow: hidden }
  .cell > img { position: absolute; width: 100%; height: 100%; object-fit: cover }
  .pane { position: absolute; z-index: 0; display: flex; box-sizing: border-box; border-radius: 28px }
  .labelled { inset: 20px 20px 166px; align-items: end; padding: 16px 20px }
  .full { inset: 200px 122px 20px 20px; align-items: center; padding: 16px 20px }
  .button { inset: 200px 20px 102px 234px; align-items: center; justify-content: center }
  b { font-size: 20px; font-weight: 600 }
  [data-glass="CSS blur"] .pane { backdrop-filter: blur(20px) }
  /* The classes of Tailwind's that liquid-glass-react expects. */
  .opacity-0 { opacity: 0 }
  output { position: absolute; z-index: 1; right: 8px; bottom: 8px; padding: 2px 8px; border-radius: 6px; color: #fff }
</style>`;

/** Hides the text for one screenshot, and labels each cell with the lowest ratio under it. */
async function labelRatios(page, ink) {
  const hiding = await page.addStyleTag({ content: ".pane span { opacity: 0 }" });
  const glass = Pixels.decode(await page.screenshot({ scale: "css" }));
  await hiding.evaluate((style) => style.remove());
  for (const each of await page.locator(".cell").all()) {
    const boxes = await Promise.all(
      (await each.locator(".pane span").all()).map((text) => text.boundingBox()),
    );
    const under = boxes.map((box) => glass.crop({ ...box, width: box.width | 0, height: box.height | 0 }));
    const ratio = Math.floor(10 * Math.min(...under.map((pixels) => lowestContrast(pixels, ink)))) / 10;
    const label = `<output style="background:${ratio >= 4.5 ? "#17603a" : "#b3261e"}">${ratio.toFixed(1)} : 1</output>`;
    await each.evaluate((element, html) => element.insertAdjacentHTML("beforeend", html), label);
  }
}

const rivals = await build({
  entryPoints: ["scripts/contact-sheet/rivals.js"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const server = await serve({ files: { "/rivals.js": rivals.outputFiles[0].text } });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH, height: CELL.height } });

// A page keeps at most eight contexts, so each row is a page of its own.
const rows = [];
for (const picture of PICTURES) {
  for (const ink of INKS) {
    const cells = COLUMNS.map((glass) => cell(glass, picture)).join("");
    server.files["/row.html"] = pageHtml(`${STYLE}<style>body { color: rgb(${ink}) }</style>${cells}`);
    await page.goto(`${server.origin}/row.html`);
    await page.evaluate(async () => {
      await document.fonts.ready;
      await (await import("/rivals.js")).mountRivals();
    });
    await page.waitForFunction(() =>
      [...document.querySelectorAll("frost-card")].every((card) => card.renderer === "webgl2"),
    );
    // liquid-glass-react eases into place.
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    await labelRatios(page, ink);
    rows.push(
      `<img style="grid-column:1/-1" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`,
    );
  }
}
const headings = COLUMNS.map(
  (glass) => `<b style="padding:8px">${PRESETS.includes(glass) ? "Frostpane: " : ""}${glass}</b>`,
);
server.files["/sheet.html"] = pageHtml(STYLE + headings.join("") + rows.join(""), { script: false });
await page.goto(`${server.origin}/sheet.html`);
await page.evaluate("document.fonts.ready");
await page.screenshot({ path: "docs/contact-sheet.jpg", quality: 80, fullPage: true });
await browser.close();
await server.close();
