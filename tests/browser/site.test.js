import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { difference, idle, openPage, Pixels, screenshot } from "./support/index.js";
import { clipboardText, heroState, notice, openSite } from "./support/site.js";

const statsOf = (page) =>
  page.locator("frost-stage").evaluateAll((stages) => stages.map((stage) => stage.stats.frames));

/** Drags a card by a point near its top, and lets go at rest. */
async function drag(page, selector, dx, dy) {
  const { x, y, width } = await page.locator(selector).boundingBox();
  await page.mouse.move(x + width / 2, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + 12 + dy, { steps: 2 });
  await page.waitForFunction(([card, to]) => document.querySelector(card).y === to, [selector, dy]);
}

test("the demo page", async (t) => {
  const { page, base, requests, errors, warnings } = await openSite(t);
  const choose = (name) => page.locator("#hero").getByRole("radio", { name, exact: true }).check();
  const toTop = () => page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
  await page.addStyleTag({ content: ":root { scroll-behavior: auto !important }" });

  await t.test("opens on the scene with WebGL glass, and leaves the rest alone", async () => {
    await idle(page);
    const renderers = await page
      .locator("#hero frost-card")
      .evaluateAll((cards) => cards.map((card) => card.renderer));
    assert.deepEqual(renderers, Array(6).fill("webgl2"));
    assert.equal((await heroState(page)).backdrop, "scene");
    assert.deepEqual((await statsOf(page)).slice(1), [0, 0, 0, 0]);
  });

  for (const backdrop of ["Scene", "Harbour"]) {
    await t.test(`a card drags over ${backdrop}, and frosts what it reaches`, async () => {
      await choose(backdrop);
      await page.locator(backdrop === "Scene" ? "#hero[scene]" : "#hero > img").waitFor();
      await toTop();
      await idle(page);
      const clock = await page.locator("#clock").boundingBox();
      const clip = { x: clock.x + 60, y: 100, width: 40, height: 16 };
      const before = await screenshot(page, { clip });
      await drag(page, "#clock", 0, Math.round(80 - clock.y));
      await idle(page);
      assert.ok(difference(before, await screenshot(page, { clip })).largest > 8);
      await page.keyboard.press("Escape");
      await page.mouse.up();
    });
  }

  await t.test("the contrast figure is the card's own, and follows the look", async () => {
    await page.getByRole("slider", { name: "Contrast" }).fill("9");
    await page.locator("#meter").scrollIntoViewIfNeeded();
    await page.waitForFunction(() => Number(document.querySelector("#ratio").textContent) >= 8.9);
    await idle(page);
    const measured = await page.locator("#meter").evaluate((card) => card.measureContrast());
    await page
      .locator("#ratio")
      .getByText((Math.floor(measured * 10) / 10).toFixed(1))
      .waitFor();
    assert.equal(await page.locator("#verdict").textContent(), "Passes WCAG AAA");
  });

  await t.test("the controls set the look, and the embed code brings it to another page", async (t) => {
    await choose("Liquid");
    await page.getByRole("slider", { name: "Blur" }).fill("9");
    await choose("Rose");
    const { presets, look } = await heroState(page);
    assert.deepEqual([presets, look], [["liquid"], { "--frost-blur": "9px", "--frost-tint": "#ff4f8b59" }]);

    await page.locator("#intro").getByRole("button", { name: "Copy embed code" }).click();
    await notice(page).getByText("Embed code copied").waitFor();
    const files = { "/your-photo.jpg": Pixels.paint(4, 4, () => [0, 0, 90]).png() };
    const pasted = await openPage(t, await clipboardText(page), { files, script: false });
    await idle(pasted.page);
    const card = await pasted.page
      .locator("frost-card")
      .evaluate((card) => [
        card.renderer,
        card.preset,
        getComputedStyle(card).getPropertyValue("--frost-blur"),
      ]);
    assert.deepEqual(card, ["webgl2", "liquid", "9px"]);
    assert.deepEqual([...pasted.errors, ...pasted.warnings], []);

    await page.getByRole("button", { name: "Reset" }).click();
    assert.deepEqual(await heroState(page), {
      backdrop: "photos/harbour.jpg",
      presets: ["frosted"],
      look: {},
      moved: {},
    });
  });

  await t.test("the inspector is downloaded when it is opened, and its button closes it", async () => {
    const button = page.locator("#inspect");
    const downloads = () => requests.filter((request) => /inspector/.test(request.url())).length;
    assert.equal(downloads(), 0);
    await button.click();
    await page.locator("#inspector canvas").waitFor();
    assert.deepEqual([downloads(), await button.getAttribute("aria-pressed")], [1, "true"]);
    await button.press("Enter");
    await page.locator("#inspector").waitFor({ state: "detached" });
    assert.equal(await button.getAttribute("aria-pressed"), "false");
  });

  await t.test("the side-by-side measures both sides, then rests", async () => {
    await page.locator("#count").fill("3");
    await page.locator(".contenders").scrollIntoViewIfNeeded();
    await page
      .locator("#compare-status")
      .getByText(/frames|level/)
      .waitFor();
    const rates = (await page.locator(".rate b").allTextContents()).map(Number);
    assert.ok(rates[0] > 0 && rates[1] > 0, String(rates));
    const ours = await page
      .locator("#ours .tiles > *")
      .evaluateAll((cards) => cards.map((card) => card.renderer));
    assert.deepEqual(ours, Array(9).fill("webgl2"));
    const theirs = await page
      .locator("#theirs .tiles > *")
      .evaluateAll((boxes) => boxes.map((box) => getComputedStyle(box).backdropFilter));
    assert.deepEqual(theirs, Array(9).fill("blur(16px)"));
    await idle(page);
  });

  await t.test("the probe shows the screen position of its centre", async () => {
    await page.locator("#probe").scrollIntoViewIfNeeded();
    await drag(page, "#probe", 60, -40);
    const stage = await page.locator(":has(> #probe)").boundingBox();
    const expected = [0.5 + 60 / stage.width, 0.5 + 40 / stage.height].map((value) => value.toFixed(2));
    assert.deepEqual(await page.locator("#probe b").allTextContents(), expected);
    await page.mouse.up();
  });

  await t.test("axe-core finds nothing", async () => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
      [],
    );
  });

  await t.test("every link leads somewhere, and every request stays under the sub-path", async () => {
    const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href));
    for (const link of links.filter((address) => address.startsWith(base))) {
      const { hash } = new URL(link);
      assert.ok(hash ? await page.locator(hash).count() : (await fetch(link)).ok, link);
    }
    const addresses = requests.map((request) => request.url());
    assert.deepEqual(
      addresses.filter((address) => !address.startsWith(base)),
      [],
    );
    assert.deepEqual([...errors, ...warnings], []);
  });
});
