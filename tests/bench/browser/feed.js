// The cost of glass over a scrolling feed of HTML, with no stage, beside CSS and liquid-glass-react.
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { launchChromium } from "../../browser/support/chromium.js";
import { pageHtml, serve } from "../../browser/support/server.js";
import { describeDevice, SYSTEM_GL } from "./measure/browser.js";
import { cpuTime, drawnBy, now, startCycleMeter, summarise, traceDraws } from "./measure/meters.js";
import { UNITS } from "./report/format.js";
import { folderOf } from "./results.js";

const RIVAL = "liquid-glass-react";
const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
const PHOTOS = "web/site/photos";
const WARM_UP_FRAMES = 20;

const { values: options } = parseArgs({
  options: {
    contender: { type: "string", default: `css,plain,frosted,liquid,clear,${RIVAL}` },
    samples: { type: "string", default: "5" },
    frames: { type: "string", default: "60" },
  },
});

const { device, renderer } = await describeDevice();
const { outputFiles } = await build({
  entryPoints: ["tests/bench/browser/page/feed.js"],
  external: ["/frostpane.js"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const server = await serve({
  files: {
    "/": pageHtml('<script type="module" src="/feed.js"></script>', { script: false }),
    "/feed.js": outputFiles[0].text,
    "/photo.jpg": (_, response) => response.sendFile("canyon.jpg", { root: PHOTOS }),
  },
});
const browser = await launchChromium({
  gl: SYSTEM_GL,
  args: [`--force-device-scale-factor=${SCREEN.deviceScaleFactor}`],
});
const session = await browser.newBrowserCDPSession();
const cycles = device === "gpu" ? await startCycleMeter() : undefined;
const read = async () => ({ time: now(), spent: cycles?.read() ?? (await cpuTime(session)) });

/** The cost of one drawn frame. */
async function sample(page) {
  await page.bringToFront();
  const endTrace = await traceDraws(session);
  await page.evaluate((frames) => feed.scroll(frames), WARM_UP_FRAMES);
  const start = await read();
  await page.evaluate((frames) => feed.scroll(frames), Number(options.frames));
  const end = await read();
  const draws = await endTrace();
  return (end.spent - start.spent) / (drawnBy(draws, end.time) - drawnBy(draws, start.time));
}

const contenders = [];
for (const name of ["bare", ...options.contender.split(",")]) {
  const page = await browser.newPage(SCREEN);
  await page.goto(server.origin);
  await page.evaluate((contender) => feed.mount(contender), name);
  contenders.push({ name, page, costs: [] });
}
// In turns, so that a change in the machine's load meets all alike.
for (let round = 0; round < Number(options.samples); round++) {
  for (const { page, costs } of contenders) costs.push(await sample(page));
}

const folder = folderOf(device);
const bare = summarise(contenders[0].costs).median;
const glassCosts = {};
console.log(`A scrolling feed on ${renderer}, in ${UNITS[device]}`);
for (const { name, page, costs } of contenders) {
  const { median, low, high } = summarise(costs);
  glassCosts[name] = median - bare;
  const frame = `${median.toFixed(2)} (${low.toFixed(2)}–${high.toFixed(2)})`;
  console.log(`${name.padEnd(20)} frame ${frame.padEnd(26)} glass ${glassCosts[name].toFixed(2)}`);
  await page.screenshot({ path: `${folder}/feed_${name}.png` });
}
const share = glassCosts.liquid / glassCosts[RIVAL];
if (share)
  console.log(`liquid has ${share.toFixed(2)} of the glass cost of ${RIVAL}; the target is 0.5 at most`);

cycles?.stop();
await browser.close();
server.close();
