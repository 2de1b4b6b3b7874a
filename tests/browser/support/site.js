import { openUrl, serveFor } from "./page.js";

const SUB_PATH = "/projects/frostpane";

/** The address of the built site, under a sub-path. */
export async function serveSite(t) {
  const server = await serveFor(t, { mounts: { [SUB_PATH]: "dist/site" }, cors: true });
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
      presets: [
        ...new Set(cards.filter((card) => !card.hasAttribute("data-fixed")).map((card) => card.preset)),
      ],
      look: Object.fromEntries([...stage.style].map((name) => [name, stage.style.getPropertyValue(name)])),
      moved: Object.fromEntries(
        cards.filter(({ x, y, z }) => x || y || z).map(({ id, x, y, z }) => [id, [x, y, z]]),
      ),
    };
  });
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());
export const notice = (page) => page.locator("#notice p");

/** Moves a card to this offset: most of the way by script, and the rest as a user does, by a key. */
export async function moveCard(page, id, x, y) {
  await page
    .locator(`#${id}`)
    .evaluate((card, place) => Object.assign(card, place).focus(), { x, y: y + 10 });
  await page.keyboard.press("ArrowUp");
}

/** The pairs among these boxes that overlap, and the boxes that stick out of the page. Runs in the page. */
export function findClashes(selector) {
  const boxes = [...document.querySelectorAll(selector)].map((card) => [
    card.id || card.className,
    card.getBoundingClientRect(),
  ]);
  return boxes.flatMap(([name, a], index) => {
    const meets = (b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    // Drops are round, and meant to touch.
    const met = boxes
      .slice(0, index)
      .filter(([other, b]) => meets(b) && !(/drop/.test(name) && /drop/.test(other)));
    const isOut = a.left < -1 || a.right > document.documentElement.clientWidth + 1;
    return [...met.map(([other]) => `${name} meets ${other}`), ...(isOut ? [`${name} is off the page`] : [])];
  });
}
