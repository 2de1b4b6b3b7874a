import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { difference, idle, openPage, screenshot } from "./support/index.js";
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
  const dismiss = () => page.locator("#notice .close").dispatchEvent("click");
  await page.addStyleTag({ content: ":root { scroll-behavior: auto !important }" });

  await t.test("opens on the scene with WebGL glass, and leaves the rest alone", async () => {
    await idle(page);
    const renderers = await page
      .locator("#hero frost-card")
      .evaluateAll((cards) => cards.map((card) => card.renderer));
    assert.deepEqual(renderers, Array(8).fill("webgl2"));
    assert.equal((await heroState(page)).backdrop, "scene");
    assert.deepEqual((await statsOf(page)).slice(1), [0, 0, 0, 0]);
  });

  await t.test(
    "a drop that is dragged to another fuses with it, and the light moves their shine",
    async () => {
      const [large, small] = await Promise.all(
        ["#drop1", "#drop3"].map((id) => page.locator(id).boundingBox()),
      );
      const middle = large.y + large.height / 2;
      const gap = { x: large.x - 6, y: middle - 8, width: 4, height: 16 };
      const before = await screenshot(page, { clip: gap });
      await drag(
        page,
        "#drop3",
        Math.round(large.x - 8 - small.x - small.width),
        Math.round(middle - small.y - small.height / 2),
      );
      await idle(page);
      const fused = await screenshot(page);
      assert.ok(difference(before, await screenshot(page, { clip: gap })).mean > 8);
      await page.locator("[name=light-angle]").evaluate((slider) => {
        slider.value = 60;
        slider.dispatchEvent(new Event("input"));
      });
      await idle(page);
      const top = { x: 0, y: 80, width: 375, height: 230 };
      assert.ok(difference(fused.crop(top), (await screenshot(page)).crop(top)).largest > 30);
      await page.keyboard.press("Escape");
      await page.mouse.up();
    },
  );

  await t.test("the header stays, and bends the page", async () => {
    await page.evaluate(() => scrollTo(0, 400));
    await page.waitForFunction(() =>
      getComputedStyle(document.querySelector(".nav")).backdropFilter.includes("feDisplacementMap"),
    );
    assert.equal((await page.locator(".nav").boundingBox()).y, 16);
  });

  await t.test("a control that would do nothing brings what it needs, or says why", async () => {
    await choose("Canyon");
    await choose("Plain");
    await page.locator("#hero > img").waitFor();
    await page.getByRole("slider", { name: "Dispersion" }).fill("0.5");
    assert.deepEqual((await heroState(page)).look, {
      "--frost-light-angle": "60deg",
      "--frost-bevel": "16px",
      "--frost-refraction": "16px",
      "--frost-dispersion": "0.5",
    });
    assert.ok((await page.locator("#look").evaluate((card) => card.measureContrast())) >= 4.4);
    await page.locator("#pause").dispatchEvent("click");
    assert.match(await notice(page).textContent(), /nothing to pause/);
    await page.locator("#hero").evaluate((stage) => stage.setAttribute("kernel", "cone"));
    await page.locator(".slider:has(:disabled)", { hasText: "Set by cone" }).waitFor();
    await page.locator("#reset").dispatchEvent("click");
    assert.ok(await page.getByRole("slider", { name: "Blur" }).isEnabled());
    await dismiss();
  });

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
    await dismiss();
    await page.getByRole("slider", { name: "Blur" }).fill("9");
    await choose("Rose");
    const { presets, look } = await heroState(page);
    assert.deepEqual([presets, look], [["liquid"], { "--frost-blur": "9px", "--frost-tint": "#ff4f8b59" }]);

    await page.locator("#intro").getByRole("button", { name: "Copy embed code" }).click();
    await notice(page).getByText("Embed code copied").waitFor();
    const pasted = await openPage(t, await clipboardText(page), { mounts: {}, script: false });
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
      backdrop: "photos/canyon.jpg",
      presets: ["frosted"],
      look: {},
      moved: {},
    });
    await dismiss();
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

  await t.test(
    "the side-by-side measures both sides, says so in view, and rests with both scenes alike",
    async () => {
      await page.locator("#count").fill("3");
      await page.locator(".contenders").scrollIntoViewIfNeeded();
      await page
        .locator("#compare-status")
        .getByText(/frames|level/)
        .waitFor();
      const rates = (await page.locator(".rate b").allTextContents()).map(Number);
      assert.ok(rates[0] > 0 && rates[1] > 0, String(rates));
      await idle(page);
      const status = await page.locator("#compare-status").boundingBox();
      assert.ok(status.y + status.height <= 667 + 8);
      const picture = await screenshot(page);
      const edgeOf = async (side) => {
        const { x, y } = await page.locator(`${side} frost-stage`).boundingBox();
        return picture.crop({ x: x + 30, y: Math.round(y) + 165, width: 280, height: 3 });
      };
      assert.ok(difference(await edgeOf("#ours"), await edgeOf("#theirs")).mean < 4);
      const ours = await page
        .locator("#ours .tiles > *")
        .evaluateAll((cards) => cards.map((card) => card.renderer));
      assert.deepEqual(ours, Array(9).fill("webgl2"));
      const theirs = await page
        .locator("#theirs .tiles > *")
        .evaluateAll((boxes) => boxes.map((box) => getComputedStyle(box).backdropFilter));
      assert.deepEqual(theirs, Array(9).fill("blur(16px)"));
    },
  );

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
