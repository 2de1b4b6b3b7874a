import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, openUrl, screenshot } from "./support/index.js";
import { findClashes, notice, serveSite } from "./support/site.js";

/** Whether the page scrolls sideways, and the cards and controls that are cut off. */
function findOverflows() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const isCut = (element) => {
    const { left, right } = element.getBoundingClientRect();
    const around = element.parentElement.closest("frost-card")?.getBoundingClientRect();
    const spills = element.matches("frost-card") && element.scrollWidth > element.clientWidth + 1;
    return spills || left < (around?.left ?? 0) - 1 || right > (around?.right ?? clientWidth) + 1;
  };
  const shown = [...document.querySelectorAll("frost-card, a, button, input, select")].filter((element) =>
    element.checkVisibility(),
  );
  const cut = shown.filter(isCut).map((element) => element.outerHTML.slice(0, 80));
  return scrollWidth > clientWidth ? ["the page scrolls sideways", ...cut] : cut;
}

test("the demo page before its scripts arrive", async (t) => {
  const base = await serveSite(t);
  const { page, context } = await openUrl(t, base, {
    javaScriptEnabled: false,
    viewport: { width: 375, height: 667 },
  });

  await t.test("shows the poster", async () => {
    const height = await page.locator("#hero").evaluate((hero) => hero.offsetHeight);
    const clip = { x: 0, y: 0, width: 4, height: 600 };
    const shown = await screenshot(page, { clip });
    const poster = await context.newPage();
    await poster.setContent(
      `<body style="margin: 0"><div style="height: ${height}px; background: url(${base}assets/poster.jpg) center / cover">`,
    );
    assert.ok(difference(shown, await screenshot(poster, { clip })).mean < 4);
    await poster.close();
  });

  await t.test("fits every screen from a phone to 4K", async () => {
    for (const [width, height] of [
      [320, 568],
      [375, 667],
      [640, 900],
      [844, 390],
      [960, 700],
      [1120, 700],
      [1366, 680],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(
        [
          ...(await page.evaluate(findOverflows)),
          ...(await page.evaluate(findClashes, "#hero frost-card, .nav")),
        ],
        [],
        `${width}×${height}`,
      );
    }
  });
});

function refuseWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...options);
  };
}

test("every page, with no WebGL, names a failed download, fetches it again, and fits 320 px at twice the text size", async (t) => {
  const base = await serveSite(t);
  const { page } = await openUrl(t, "about:blank", {
    viewport: { width: 320, height: 568 },
    reducedMotion: "reduce",
    // Opaque cards are cheaper to paint.
    forcedColors: "active",
    init: refuseWebGl,
  });
  let refused;
  await page.route(/photos|film|scripts/, (route) =>
    refused?.test(route.request().url()) ? route.abort() : route.continue(),
  );
  const allLoaded = () =>
    [...document.querySelectorAll("img, video")].every((media) => media.naturalWidth || media.videoWidth);

  for (const [address, problem] of [
    ["#backdrop=canyon&v=2", /picture of the canyon did not load/],
    ["examples/hero.html", /picture did not load/],
    ["examples/player.html", /film did not load/],
    ["examples/feed.html", /picture did not load/],
    ["examples/dashboard.html", /no WebGL/],
  ]) {
    refused = address.startsWith("#") ? /canyon/ : /photos|film/;
    await page.goto(base + address);
    await notice(page).getByText(problem).waitFor();
    for (const size of ["100%", "200%"]) {
      await page.evaluate((value) => document.documentElement.style.setProperty("font-size", value), size);
      assert.deepEqual(await page.evaluate(findOverflows), [], `${address} at ${size}`);
    }
    if (address.includes("dashboard")) continue;
    refused = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await page.waitForFunction(allLoaded);
    if (address.startsWith("#")) await page.locator("#hero > img").waitFor();
  }

  refused = /scripts/;
  await page.reload();
  assert.match(await page.getByRole("alert").innerText(), /script did not load/);
});
