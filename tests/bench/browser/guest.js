// Times small changes to busy pages on the main thread, with Frostpane and with CSS alone.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchChromium } from "../../browser/support/chromium.js";
import { pageHtml, serve } from "../../browser/support/server.js";
import { PICTURES } from "../../differential/pages/parts.js";
import { animationsEnded, GUEST_CASES, GUEST_HEAD, guestBody, withCssGlass } from "./guest-pages.js";
import { describeDevice, SYSTEM_GL } from "./measure/browser.js";
import { summarise } from "./measure/meters.js";
import { figure, table } from "./report/format.js";
import { save } from "./results.js";

const SCALES = ["1", "10"];
/** A change is charged with all that the main thread does until this long after it. */
const AFTERMATH_MS = 150;
const WARM_UPS = 2;
const budgetOf = (css) => 1.5 * css + 1;

function parseOptions() {
  const text = (value) => ({ type: "string", default: value });
  const known = { case: Object.keys(GUEST_CASES), scale: SCALES };
  const { values } = parseArgs({
    options: {
      case: text(known.case.join()),
      scale: text(SCALES.join()),
      samples: text("7"),
      limit: text("30"),
    },
  });
  const [names, scales] = Object.entries(known).map(([option, allowed]) => {
    const list = values[option].split(",");
    if (list.some((item) => !allowed.includes(item)))
      throw new Error(`--${option} takes ${allowed.join(" ")}`);
    return list;
  });
  return { names, scales, samples: Number(values.samples), limit: Number(values.limit) };
}

/** The median milliseconds of a change, in the thread's own CPU time, which other processes hardly move. */
async function timeChanges(page, url, change, samples) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  await page.goto(url, { timeout: 0 });
  await page.evaluate(() => document.querySelector("frost-stage")?.ready);
  await page.evaluate(animationsEnded);
  const times = [];
  for (let i = 0; i < WARM_UPS + samples; i++) {
    const before = await busyMs();
    await page.evaluate(change);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await sleep(AFTERMATH_MS);
    times.push((await busyMs()) - before);
  }
  const drawn = await page.evaluate(
    () => [...document.querySelectorAll("frost-card")].filter(({ renderer }) => renderer === "webgl2").length,
  );
  return { ms: summarise(times.slice(WARM_UPS)).median, drawn };
}

/** Resolves to nothing if the page takes longer than the limit. */
async function measure(browser, url, { change }, { samples, limit }) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const timeUp = sleep(1000 * limit, undefined, { ref: false });
  return Promise.race([timeChanges(page, url, change, samples), timeUp]).finally(() => page.close());
}

async function main() {
  const options = parseOptions();
  const { device } = await describeDevice();
  const server = await serve({ files: { "/a.png": PICTURES["a.png"] } });
  const browser = await launchChromium({ gl: SYSTEM_GL });
  const rows = [];
  for (const name of options.names) {
    for (const scale of options.scales) {
      const one = GUEST_CASES[name];
      const size = one.sizes[SCALES.indexOf(scale)];
      const body = guestBody(one, size);
      server.files["/css.html"] = pageHtml(withCssGlass(body), { head: GUEST_HEAD, script: false });
      server.files["/ours.html"] = pageHtml(body, { head: GUEST_HEAD });
      const css = await measure(browser, `${server.origin}/css.html`, one, options);
      const ours = await measure(browser, `${server.origin}/ours.html`, one, options);
      const times = [css?.ms, ours?.ms, css && budgetOf(css.ms)];
      const cells = times.map((ms) => (ms === undefined ? `over ${options.limit} s` : figure(ms)));
      const verdict = css && ours && ours.ms <= budgetOf(css.ms) ? "met" : "**missed**";
      rows.push([one.title, size.toLocaleString("en"), ...cells, String(ours?.drawn ?? ""), verdict]);
      console.log(`${one.title} (${size}): ${verdict}`);
    }
  }
  await browser.close();
  server.close();
  console.log("\nMain-thread milliseconds a change. The budget is 1.5 × CSS + 1.\n");
  const head = ["Change", "Size", "CSS", "Frostpane", "Budget", "WebGL cards", "Verdict"];
  console.log(table(head, rows, true));
  if (rows.length === Object.keys(GUEST_CASES).length * SCALES.length) save(device, "guest", { head, rows });
}

await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
