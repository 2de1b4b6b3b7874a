import { findChromium, launchChromium } from "../../../browser/support/chromium.js";
import { SIZES } from "../cases.js";
import { deviceOf } from "../results.js";

/** CSS and WebGL on one device: the one that EGL finds. Vsync stays on. */
export const SYSTEM_GL = ["--use-gl=angle", "--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"];
/** A first visit finds no compiled shader on disk. */
const NO_SHADER_CACHE = { MESA_SHADER_CACHE_DISABLE: "true", __GL_SHADER_DISK_CACHE: "0" };

/** A browser for one stage size. Emulating a pixel ratio alone would leave the compositor's output at 1×. */
export async function openBrowser(size, { swiftShader = false, cold = false } = {}) {
  const { width, height, scale } = SIZES[size];
  const browser = await launchChromium({
    gl: swiftShader ? undefined : SYSTEM_GL,
    args: [`--force-device-scale-factor=${scale}`],
    env: { ...process.env, ...(cold && NO_SHADER_CACHE) },
  });
  const session = await browser.newBrowserCDPSession();
  return {
    session,
    close: () => browser.close(),

    /** Runs `job(page)` with the case's backdrop showing. An error on the page fails it. */
    async withPage(origin, one, job) {
      const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
      const failed = new Promise((_, reject) => {
        page.on("pageerror", reject);
        page.on("console", (message) => message.type() === "error" && reject(new Error(message.text())));
      });
      const run = async () => {
        await page.goto(`${origin}/index.html`);
        await page.evaluate((setting) => bench.prepare(setting), one);
        return job(page);
      };
      const result = await Promise.race([run(), failed]);
      await page.close();
      return result;
    },
  };
}

/** Names the GL device, and refuses one on which CSS would not be drawn by GL. */
export async function describeDevice() {
  const { session, close } = await openBrowser("odd");
  const { gpu } = await session.send("SystemInfo.getInfo");
  const { product } = await session.send("Browser.getVersion");
  await close();
  const compositing = gpu.featureStatus.gpu_compositing;
  if (compositing !== "enabled") throw new Error(`GPU compositing is ${compositing}: install an EGL driver`);
  // Its window stays at 1×, so that most of a 4K page is never composited and CSS looks four times cheaper.
  if (/headless.shell/.test(findChromium())) {
    throw new Error("the headless shell draws only part of a large page: use Chromium itself");
  }
  const renderer = gpu.auxAttributes.glRenderer;
  return { device: deviceOf(renderer), renderer, product };
}
