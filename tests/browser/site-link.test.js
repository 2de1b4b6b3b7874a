import assert from "node:assert/strict";
import { test } from "node:test";
import { frames } from "./support/index.js";
import { clipboardText, findClashes, heroState, moveCard, notice, openSite } from "./support/site.js";

// A link as version 1 wrote it, with every field. People have such links: never edit it.
const VERSION_1 =
  "#backdrop=harbour&preset=liquid&blur=12&blur-end=30&blur-angle=90&saturation=1.25&grain=0.1&bevel=18" +
  "&refraction=40&dispersion=0.35&highlight=0.8&shadow=0.5&contrast=7&tint=38b6ff59" +
  "&intro=0_-20_1&meter=-60_10_2&clock=30_-5_4&look=0_12_3&v=1";

const VERSION_1_STATE = {
  backdrop: "photos/harbour.jpg",
  presets: ["liquid"],
  look: {
    "--frost-blur": "12px",
    "--frost-blur-end": "30px",
    "--frost-blur-angle": "90deg",
    "--frost-saturation": "1.25",
    "--frost-grain": "0.1",
    "--frost-bevel": "18px",
    "--frost-refraction": "40px",
    "--frost-dispersion": "0.35",
    "--frost-highlight": "0.8",
    "--frost-shadow": "0.5",
    "--frost-contrast": "7",
    "--frost-tint": "#38b6ff59",
  },
  moved: { intro: [0, -20, 1], meter: [-60, 10, 2], clock: [30, -5, 4], look: [0, 12, 3] },
};

// What version 2 adds: the small drop is 30 px right of where the large one starts. Never edit it.
const VERSION_2 =
  "#backdrop=scene&preset=clear&light-angle=120&grab=shared&kernel=cone&iterations=5&spread=0.5" +
  "&drop3=30_0_2_drop1_1280_800_20&v=2";

const DEFAULT_STATE = { backdrop: "scene", presets: ["frosted"], look: {}, moved: {} };

const photoShown = (page) => page.locator("#hero > img").waitFor({ state: "attached" });

function goToFragment(page, fragment) {
  return page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = hash;
      }),
    fragment,
  );
}

test("share links", async (t) => {
  // Links do not depend on the glass, which is slow on software GL. Forced colours make the cards opaque.
  const { page, base, errors } = await openSite(t, {
    hash: VERSION_1,
    forcedColors: "active",
    reducedMotion: "reduce",
  });

  await t.test("a version 1 link opens whole, and sharing again gives the same fields", async () => {
    await photoShown(page);
    assert.deepEqual(await heroState(page), VERSION_1_STATE);
    assert.equal(await page.locator("[name=blur]").inputValue(), "12");
    await page.locator("#share").dispatchEvent("click");
    await notice(page).getByText("Link copied").waitFor();
    assert.equal(await clipboardText(page), base + VERSION_1.replace("v=1", "v=2"));
  });

  await t.test("a link opens the same after mail or chat has handled it", async () => {
    const fields = VERSION_1.slice(1);
    for (const handled of [
      `${fields}.`,
      `${fields})!`,
      `${fields}”…`,
      `${fields}%20`,
      encodeURIComponent(fields),
      `${encodeURIComponent(encodeURIComponent(fields))},`,
      fields.replaceAll("&", "&amp;"),
      fields.toUpperCase(),
      fields.replace("&grain", "%0D%0A&grain"),
      `${fields}?utm_source=chat&utm_medium=share`,
    ]) {
      await goToFragment(page, "#v=1");
      assert.deepEqual(await heroState(page), DEFAULT_STATE);
      await goToFragment(page, handled);
      await photoShown(page);
      assert.deepEqual(await heroState(page), VERSION_1_STATE, handled);
      assert.equal(await notice(page).textContent(), "", handled);
    }
  });

  await t.test("a section's anchor is not a link", async () => {
    await goToFragment(page, "#embed");
    assert.deepEqual(await heroState(page), VERSION_1_STATE);
    assert.equal(await notice(page).textContent(), "");
  });

  await t.test("a damaged link gives the defaults and its cause, and never becomes markup", async () => {
    const markup = encodeURIComponent('"><b id="injected">');
    for (const [fragment, cause] of [
      [VERSION_1.slice(0, 40), /cut short/],
      ["#backdrop=", /cut short/],
      ["#backd", /cut short/],
      ["#kernel=box&v=2", /damaged “kernel”/],
      ["#clock=1_2_3_dock_375_600_0&v=2", /damaged “clock”/],
      ["#blur=4&v=3", /newer version/],
      ["#blur=4&v=one", /damaged “v”/],
      ["#blur=NaN&v=1", /damaged “blur”/],
      ["#blur=&v=1", /damaged “blur”/],
      ["#blur=513&v=1", /damaged “blur”/],
      ["#blur=4&blur=5&v=1", /damaged “blur”/],
      ["#clock=1_2&v=1", /damaged “clock”/],
      ["#backdrop=../icon&v=1", /damaged “backdrop”/],
      ["#tint=red;color:red&v=1", /damaged “tint”/],
      [`#preset=${markup}&v=1`, /damaged “preset”/],
      [`#${markup}=1&v=1`, /does not know/],
      ["#blur=%E0%A4%A&v=1", /damaged “blur”/],
      [`#blur=${"0".repeat(5000)}&v=1`, /too long/],
    ]) {
      await goToFragment(page, "#preset=plain&blur=3&clock=5_5_1&v=1");
      await goToFragment(page, fragment);
      assert.match(await notice(page).textContent(), cause);
      assert.deepEqual(await heroState(page), DEFAULT_STATE, fragment);
    }
    assert.equal(await page.locator("#injected").count(), 0);
  });

  const share = async () => {
    await page.locator("#share").dispatchEvent("click");
    await notice(page).getByText("Link copied").waitFor();
    return new URL(await clipboardText(page)).hash;
  };
  const reset = () => page.locator("#reset").dispatchEvent("click");
  const reload = async () => {
    await page.reload();
    await page.locator("#snippet span").first().waitFor({ state: "attached" });
  };

  await t.test("later work outlasts Back, Reset and a reload, and the address follows it", async () => {
    await goToFragment(page, "#blur=5&v=1");
    await moveCard(page, "drop3", 0, 20);
    await page.locator("[name=blur]").fill("30");
    const work = await heroState(page);
    assert.deepEqual(
      [work.look, work.moved],
      [{ "--frost-blur": "30px" }, { look: [0, 0, 2], drop3: [0, 20, 1] }],
    );
    await goToFragment(page, "#embed");
    await page.goBack();
    await page.waitForFunction(() => location.hash.includes("blur=30"));
    assert.deepEqual(await heroState(page), work);

    await goToFragment(page, "#preset=plain&v=1");
    await page.goBack();
    await page.locator("#intro[preset=frosted]").waitFor();
    assert.deepEqual(await heroState(page), work);

    await reset();
    await reset();
    await page.getByRole("button", { name: "Undo" }).click();
    await reload();
    assert.deepEqual(await heroState(page), work);
    await reset();
    await reload();
    assert.deepEqual(await heroState(page), DEFAULT_STATE);
  });

  await t.test("a version 2 link opens whole, in the snippet too, and Reset clears it all", async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await goToFragment(page, VERSION_2);
    const [large, small] = await Promise.all(
      ["#drop1", "#drop3"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(Math.abs(small.x + small.width / 2 - (large.x + large.width / 2) - 30) < 1.5);
    assert.equal(await share(), VERSION_2);
    assert.match(
      await page.textContent("#snippet"),
      /scene grab="shared" kernel="cone" iterations="5" spread="0.5".*light-angle: 120deg/s,
    );
    await reset();
    assert.equal(
      await page.locator("#hero").evaluate(({ kernel, grab }) => `${kernel} ${grab}`),
      "gaussian auto",
    );
  });

  await t.test(
    "a layout is the same in a larger window, and leaves every card clear on a phone",
    async () => {
      const middleOf = (id) =>
        page.locator(`#${id}`).evaluate((card) => {
          const { x, y, width, height } = card.getBoundingClientRect();
          return [(x + width / 2) / innerWidth, (y + height / 2 + scrollY) / innerHeight];
        });
      await moveCard(page, "meter", -900, -40);
      await moveCard(page, "clock", 170, 0);
      const [before, link] = [await middleOf("meter"), await share()];
      const clashesAt = async (width, height) => {
        await page.setViewportSize({ width, height });
        await frames(page, 3);
        return page.evaluate(findClashes, "#hero frost-card");
      };
      assert.deepEqual(await clashesAt(1600, 900), []);
      for (const [axis, part] of (await middleOf("meter")).entries())
        assert.ok(Math.abs(part - before[axis]) < 0.05);
      assert.deepEqual(await clashesAt(375, 667), []);
      assert.equal(await share(), link);
    },
  );

  assert.deepEqual(errors, []);
});
