import { openUrl, serveFor } from "./page.js";

const SUB_PATH = "/projects/frostpane";

/** The address of the built site, under a sub-path. */
export async function serveSite(t) {
  const server = await serveFor(t, { mounts: { [SUB_PATH]: "dist/site" } });
  return `${server.origin}${SUB_PATH}/`;
}

/** Runs once the page is parsed and before its modules do. */
function prepareHero(glass) {
  const prepare = () => {
    document.querySelector("#hero").setAttribute("paused", "");
    document.querySelector("#hero").setAttribute("glass", glass);
  };
  document.addEventListener("readystatechange", prepare, { once: true });
}

/**
 * Opens the demo from a sub-path, with its scene paused, since software GL is slow. `requests` holds every
 * request that it makes. `glass` is the hero's attribute, and other options are those of `openUrl`.
 */
export async function openSite(t, { hash = "", glass = "auto", ...options } = {}) {
  const base = await serveSite(t);
  const opened = await openUrl(t, "about:blank", {
    viewport: { width: 375, height: 667 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const requests = [];
  opened.context.on("request", (request) => requests.push(request));
  await opened.page.addInitScript(prepareHero, glass);
  await opened.page.goto(base + hash);
  await opened.page.locator("#snippet span").first().waitFor({ state: "attached" });
  await opened.page.evaluate(() => document.querySelector("#hero").ready);
  return { ...opened, base, requests };
}

/** The hero's backdrop, look and layout, read from the public attributes and properties. */
export function heroState(page) {
  return page.evaluate(() => {
    const stage = document.querySelector("#hero");
    const cards = [...stage.querySelectorAll("frost-card[movable]")];
    return {
      backdrop: stage.scene ? "scene" : stage.querySelector("[slot=backdrop]").getAttribute("src"),
      presets: [...new Set(cards.filter((card) => card.id !== "clock").map((card) => card.preset))],
      look: Object.fromEntries([...stage.style].map((name) => [name, stage.style.getPropertyValue(name)])),
      moved: Object.fromEntries(
        cards.filter(({ x, y, z }) => x || y || z).map(({ id, x, y, z }) => [id, [x, y, z]]),
      ),
    };
  });
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());
export const notice = (page) => page.locator("#notice p");
