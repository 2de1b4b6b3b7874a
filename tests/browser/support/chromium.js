import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
// This list replaces Playwright's, so it repeats the ones that matter.
const UNWANTED_FEATURES = [
  ...["PaintHolding", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "MediaRouter", "OptimizationHints"],
  ...["NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled", "LensOverlay"],
  // Each window would start renderers for its unseen toolbar, which doubles the cost of a test.
  ...["InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
];

export function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  const found = process.env.FROSTPANE_CHROMIUM ?? onPath;
  if (!found) throw new Error("No Chromium on the PATH: install it, or set FROSTPANE_CHROMIUM");
  return found;
}

/** Headless Chromium on SwiftShader, so that pixels are the same on every machine. */
export function launchChromium({ args = [], gl = SOFTWARE_GL, ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      ...gl,
      `--disable-features=${UNWANTED_FEATURES}`,
      "--disable-quic",
      "--force-color-profile=srgb",
      ...args,
    ],
    ...options,
  });
}
