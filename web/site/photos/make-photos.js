// Paints harbour.jpg and canyon.jpg in Chromium. Run it with `node web/site/photos/make-photos.js`.
import { writeFile } from "node:fs/promises";
import { launchChromium } from "../../../tests/browser/support/chromium.js";
import { serve } from "../../../tests/browser/support/server.js";

async function paintJpeg(name) {
  const [{ paint }, { pen }] = await Promise.all([import(`/${name}.js`), import("/brushes.js")]);
  paint();
  const jpeg = await pen.canvas.convertToBlob({ type: "image/jpeg", quality: 0.86 });
  return [...new Uint8Array(await jpeg.arrayBuffer())];
}

const server = await serve({ files: { "/": "" }, mounts: { "/": "web/site/photos" } });
const browser = await launchChromium();
try {
  for (const name of ["harbour", "canyon"]) {
    const page = await browser.newPage();
    await page.goto(server.origin);
    await writeFile(
      new URL(`${name}.jpg`, import.meta.url),
      Buffer.from(await page.evaluate(paintJpeg, name)),
    );
  }
} finally {
  await browser.close();
  server.close();
}
