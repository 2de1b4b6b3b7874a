import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, cornerOf, drag, layoutOf } from "./support/drag.js";
import { difference, frames, idle, openUrl, screenshot, serveFor } from "./support/index.js";

const PHONE = { width: 375, height: 600 };
const LAYOUT_KEY = "frostpane-dashboard";

/** Opens an example from a sub-path on a phone's screen, and checks what all of them must do. */
async function openExample(t, name, renderer = "webgl2") {
  const { origin } = await serveFor(t, { mounts: { "/sub/path": "dist/site" } });
  const opened = await openUrl(t, "about:blank", { viewport: PHONE, reducedMotion: "reduce" });
  const { page, errors, warnings } = opened;
  page.on(
    "request",
    (request) => request.url().startsWith(`${origin}/sub/path/`) || errors.push(request.url()),
  );
  t.after(() => assert.deepEqual([...errors, ...warnings], []));
  await page.goto(`${origin}/sub/path/examples/${name}.html`);
  await shows(page, "frost-stage, frost-card", renderer);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await assertAccessible(page);
  return page;
}

async function shows(page, selector, renderer) {
  await page.waitForFunction(
    ([wanted, kind]) => document.querySelector(wanted)?.renderer === kind,
    [selector, renderer],
  );
  await idle(page);
}

/** The largest step between neighbours along the rows of a region: low for frost, high for anything sharp. */
async function sharpness(page, { x, y, width, height }) {
  const picture = await screenshot(page);
  return difference(picture.crop({ x, y, width, height }), picture.crop({ x: x + 1, y, width, height }))
    .largest;
}

test("hero: the headline is frosted under the sticky bar, and the form works", async (t) => {
  const page = await openExample(t, "hero");
  await page.selectOption("[name=from]", "Monterosso");
  assert.equal(await page.textContent(".sailing strong"), "19:00 – 19:15");

  await page.evaluate(() => scrollBy(0, document.querySelector("h1").getBoundingClientRect().top - 24));
  await idle(page);
  assert.equal((await page.locator(".bar").boundingBox()).y, 16);
  assert.ok((await sharpness(page, { x: 150, y: 36, width: 60, height: 20 })) < 16);
  assert.ok((await sharpness(page, { x: 30, y: 85, width: 150, height: 20 })) > 80);
});

test("player: the bar plays and seeks, and its ink follows the film from noon to night", async (t) => {
  const page = await openExample(t, "player");
  const inkIs = (light) =>
    page.waitForFunction((wanted) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.fillStyle = getComputedStyle(document.querySelector("#clock")).color;
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data[1] > 128 === wanted;
    }, light);
  await page.click(".noon");
  await inkIs(false);
  await page.fill("#seek", "12");
  await inkIs(true);
  assert.equal(await page.getAttribute(".night", "aria-current"), "true");

  const drawn = await page.locator("frost-stage").evaluate(({ stats }) => stats.frames);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(
    (before) => document.querySelector("frost-stage").stats.frames > before + 3,
    drawn,
  );
  await page.getByRole("button", { name: "Pause" }).click();
  await idle(page);
});

test("dashboard: twenty widgets over three.js, whose layout is saved, restored and never lost", async (t) => {
  const page = await openExample(t, "dashboard", "css");
  assert.equal(await page.locator("frost-card[movable]").count(), 20);
  await page.fill("#wind input", "16");
  assert.equal(await page.textContent("#output strong"), "96");

  const [x, y] = await cornerOf(page, "output");
  await drag(page, [x + 140, y + 25], [x + 50, y - 125]);
  const stored = () => page.evaluate((key) => localStorage.getItem(key), LAYOUT_KEY);
  assert.deepEqual(JSON.parse(await stored()), {
    version: 1,
    widgets: { output: { x: -90, y: -150, z: 1 } },
  });
  await page.reload();
  await shows(page, "#output", "css");
  assert.deepEqual(await cornerOf(page, "output"), [x - 90, y - 150]);

  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"widgets":[]}'), LAYOUT_KEY);
  await page.reload();
  assert.match(await page.textContent("header [role=status]"), /damaged/);
  await page.click("#reset");

  const later = '{"version":2,"places":[]}';
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [LAYOUT_KEY, later]);
  await page.locator("#output").evaluate((card) => card.focus());
  await page.keyboard.press("ArrowLeft");
  assert.match(await page.textContent("header [role=status]"), /too new/);
  assert.equal(await stored(), later);
  await page.click("#reset");
  assert.deepEqual([await layoutOf(page, "output"), await stored()], [{ x: 0, y: 0, z: 0 }, null]);

  await page.setViewportSize({ width: 1100, height: 600 });
  await shows(page, "#output", "webgl2");
});

test("list: far down 13,000 px the glass is on its card, and no texture is held", async (t) => {
  const page = await openExample(t, "list", "css");
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) > 13_000);
  const selector = "li:nth-child(120) frost-card";
  await page.locator(selector).evaluate((card) => card.scrollIntoView({ block: "center" }));
  await shows(page, selector, "css");
  const { y } = await page.locator(selector).boundingBox();
  const strip = (top) => ({ x: 80, y: Math.round(top), width: 200, height: 3 });
  assert.ok((await sharpness(page, strip(y + 8))) < 16);
  assert.ok((await sharpness(page, strip(y - 7))) > 30);
  const { textureBytes } = await page.locator("frost-stage").evaluate(({ stats }) => ({ ...stats }));
  assert.equal(textureBytes, 0);

  await page.getByLabel("Hard").check();
  assert.equal(
    await page.textContent(".intro [role=status]"),
    `${await page.locator("li[data-effort=Hard]").count()} trails`,
  );
  assert.equal(await page.locator("li:not([data-effort=Hard])").count(), 0);
});

test("modal: the dialog frosts the page, moves by its heading and submits", async (t) => {
  const page = await openExample(t, "modal");
  await page.click("#open");
  await page.keyboard.type("<b>Guest</b>");
  await frames(page, 2);
  const card = page.locator("dialog frost-card");
  assert.equal(await card.evaluate(({ renderer }) => renderer), "css");
  const { x, y } = await card.boundingBox();
  assert.ok((await sharpness(page, { x: x + 6, y: y + 60, width: 14, height: 200 })) < 16);
  await assertAccessible(page);

  await drag(page, [x + 200, y + 20], [x + 200, y + 50]);
  assert.equal((await card.boundingBox()).y, y + 30);
  await page.getByRole("button", { name: "Confirm" }).click();
  assert.equal(await page.textContent("main [role=status]"), "<b>Guest</b>, table for 2 at 19:45.");
});

test("feed: with no stage, the bar bends the page, the pill slides to its tab and the menu works", async (t) => {
  const page = await openExample(t, "feed", "css");
  await page.waitForFunction(() =>
    getComputedStyle(document.querySelector(".tabs")).backdropFilter.includes("feDisplacementMap"),
  );
  await page.getByRole("button", { name: "Save Lantern Quay" }).click();
  await page.getByLabel("Saved", { exact: true }).check();
  assert.deepEqual(await page.locator("h2").allTextContents(), ["Lantern Quay"]);
  const [pill, tab] = await Promise.all(
    [".pill", "label:has(:checked)"].map((one) => page.locator(one).boundingBox()),
  );
  assert.ok(Math.abs(pill.x - tab.x) + Math.abs(pill.width - tab.width) < 1);

  await page.getByRole("button", { name: "Menu" }).click();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Clear saved places" }).click();
  assert.match(await page.textContent("main [role=status]"), /Nothing is saved/);
  assert.equal(await page.locator("#menu").isVisible(), false);
});

test("list: no card changes its kind of glass in a scroll", async (t) => {
  const page = await openExample(t, "list", "css");
  const changes = await page.evaluate(async () => {
    let count = 0;
    addEventListener("frost-rendererchange", () => count++, true);
    for (let step = 0; step < 30; step++) {
      scrollBy(0, 90);
      await nextFrame();
    }
    return count;
  });
  assert.equal(changes, 0);
});
