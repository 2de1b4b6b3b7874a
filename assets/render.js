// Renders poster.jpg (the scene's first frame, shown while the demo loads) and hero.jpg (the README's picture)
// from the built site:  scripts/build && node assets/render.js
import { launchChromium } from "../tests/browser/support/chromium.js";
import { ROOT, serve } from "../tests/browser/support/server.js";

const PICTURES = [
  {
    name: "poster",
    viewport: { width: 1920, height: 1080 },
    quality: 62,
    style: "frost-card { display: none !important }",
  },
  { name: "hero", viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25, quality: 85 },
];

/** Stops the scene before its first frame, so that every run gives the same picture. */
function pauseScenes() {
  new MutationObserver(() => {
    for (const stage of document.querySelectorAll("frost-stage")) stage.toggleAttribute("paused", true);
  }).observe(document, { childList: true, subtree: true });
}

const server = await serve({ mounts: { "/": "dist/site" } });
const browser = await launchChromium();
try {
  for (const { name, quality, style, ...screen } of PICTURES) {
    const page = await browser.newPage(screen);
    page.setDefaultTimeout(300_000);
    await page.clock.setFixedTime("2027-01-01T10:09:36");
    await page.addInitScript(pauseScenes);
    await page.goto(server.origin);
    await page.getByText("Passes WCAG").waitFor();
    await page.evaluate(() => document.querySelector("#pause").setAttribute("aria-pressed", "false"));
    if (style) await page.addStyleTag({ content: style });
    await page.evaluate(async () => {
      document.querySelector("#hero").invalidate();
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const picture = await page.screenshot({ path: `${ROOT}/assets/${name}.jpg`, quality });
    console.log(`assets/${name}.jpg: ${Math.round(picture.length / 1000)} KB`);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
