// Starts each engine through its WebDriver on the PATH. Naming the drivers keeps Selenium from downloading any.
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { findChromium } from "../browser/support/chromium.js";
import { Pixels } from "../browser/support/pixels.js";

const NO_SANDBOX = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Firefox's WebDriver repaints a page without `backdrop-filter`, so this reads what its compositor drew. */
async function captureFirefoxWindow(driver) {
  await driver.setContext("chrome");
  const png = await driver.executeScript(() => {
    const { x, y, width, height } = gBrowser.selectedBrowser.getBoundingClientRect();
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    const flags =
      context.DRAWWINDOW_DRAW_CARET | context.DRAWWINDOW_DRAW_VIEW | context.DRAWWINDOW_USE_WIDGET_LAYERS;
    context.translate(-Math.round(x), -Math.round(y));
    context.drawWindow(window, 0, 0, innerWidth, innerHeight, "#fff", flags);
    return canvas.toDataURL().split(",")[1];
  });
  await driver.setContext("content");
  return png;
}

const ENGINES = {
  chromium: () => ({
    driver: "chromedriver",
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: findChromium(),
        args: ["--headless", "--enable-unsafe-swiftshader", ...NO_SANDBOX],
      },
    },
  }),
  // Headless Firefox has no WebGL, so both of these need a display.
  firefox: () => ({
    driver: "geckodriver",
    flags: ["--allow-system-access"],
    capabilities: { browserName: "firefox" },
    capture: captureFirefoxWindow,
  }),
  webkit: (args) => ({
    driver: "WebKitWebDriver",
    capabilities: {
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { args: ["--automation", ...args] },
    },
  }),
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** Resolves to the driver, a screenshot function, and one that stops both it and the browser. */
export async function startEngine(name, browserArguments = []) {
  const { driver: executable, capabilities, flags = [], capture } = ENGINES[name](browserArguments);
  const port = await findFreePort();
  const service = new remote.DriverService(executable, {
    port,
    args: [`--port=${port}`, ...flags],
    loopback: true,
  });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    await driver.manage().setTimeouts({ script: 120_000 });
    await driver.manage().window().setRect({ width: 600, height: 500 });
    const screenshot = async () =>
      Pixels.decode(Buffer.from(await (capture?.(driver) ?? driver.takeScreenshot()), "base64"));
    return { driver, screenshot, stop: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
