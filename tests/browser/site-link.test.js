import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboardText, heroState, notice, openSite } from "./support/site.js";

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
  // Links do not depend on the kind of glass, and changing looks is slow on software GL.
  const { page, base, errors } = await openSite(t, { hash: VERSION_1, glass: "css" });

  await t.test("a version 1 link opens whole, and sharing again gives the same link", async () => {
    await photoShown(page);
    assert.deepEqual(await heroState(page), VERSION_1_STATE);
    assert.equal(await page.locator("[name=blur]").inputValue(), "12");
    await page.locator("#share").dispatchEvent("click");
    await notice(page).getByText("Link copied").waitFor();
    assert.equal(await clipboardText(page), base + VERSION_1);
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
      ["#blur=4&v=2", /newer version/],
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

  assert.deepEqual(errors, []);
});
