// The demo's main flows. Chromium has the whole of them in tests/browser.
import assert from "node:assert/strict";
import { By, Key, Origin } from "selenium-webdriver";
import { serve } from "../browser/support/server.js";

const PATIENCE_MS = Number(process.env.FROSTPANE_PATIENCE_MS ?? 30_000);
/** Longer than the moments whose speed a released card keeps. */
const REST_MS = 250;

export async function checkDemo(t, { driver }) {
  const server = await serve({ mounts: { "/": "dist/site" }, cors: true });
  const elsewhere = await serve({ mounts: {} });
  t.after(() => [server, elsewhere].map((each) => each.close()));
  const run = (script) => driver.executeScript(script);
  const until = (script) => driver.wait(() => run(script), PATIENCE_MS, `never true: ${script}`);
  const press = (selector, key = Key.SPACE) => driver.findElement(By.css(selector)).sendKeys(key);
  const drag = async (selector, x, y) => {
    const actions = driver.actions({ async: true });
    await actions
      .move({ origin: await driver.findElement(By.css(selector)), duration: 0 })
      .press()
      .move({ origin: Origin.POINTER, x, y, duration: 0 })
      .pause(REST_MS, actions.mouse())
      .release()
      .perform();
  };

  await t.test("a link opens, and the work outlasts a reload", async () => {
    await driver.get(`${server.origin}/#backdrop=harbour&preset=liquid&blur=12&v=1`);
    await until(() => hero.querySelector("img") && drop3.renderer === "webgl2");
    await drag("#drop3", 20, 10);
    await press("[name=blur]", Key.ARROW_RIGHT);
    await until(() => /blur=13.*drop3=/.test(location.hash));
    await driver.navigate().refresh();
    await until(() => snippet.textContent.includes("--frost-blur: 13px"));
    assert.deepEqual(await run(() => [intro.preset, drop3.x, drop3.y]), ["liquid", 20, 10]);
  });

  await t.test("the snippet works on a page of another origin", async () => {
    elsewhere.files["/"] = `<!doctype html>${await run(() => snippet.textContent)}`;
    await driver.get(elsewhere.origin);
    await until(() => document.querySelector("frost-card").renderer === "webgl2");
  });

  await t.test("the player seeks", async () => {
    await driver.get(`${server.origin}/examples/player.html`);
    await until(() => document.querySelector("video").readyState >= 2);
    await run(() => document.querySelector("video").pause());
    await press(".night");
    await until(() => clock.textContent === "0:12" && !document.querySelector("video").seeking);
  });

  await t.test("the dashboard saves a move", async () => {
    await driver.get(`${server.origin}/examples/dashboard.html`);
    await until(() => window.pause && document.querySelector("#output")?.renderer === "css");
    await run(() => {
      pause.click();
      output.scrollIntoView({ block: "center" });
    });
    await drag("#output", 0, -40);
    await until(() => notice.textContent.includes("Layout saved"));
    await driver.navigate().refresh();
    await until(() => document.querySelector("#output")?.y === -40);
    await driver.get("about:blank");
  });
}
