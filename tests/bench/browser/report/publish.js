// Writes the results in build/bench into docs/performance.md, between pairs of comments such as
// `<!-- gpu scene -->` and `<!-- end -->`. A device with no results keeps its tables.
import { readFileSync, writeFileSync } from "node:fs";
import { launchChromium } from "../../../browser/support/chromium.js";
import { CONTENDERS, casesOfSuite, idOf, SUITES, usualCase } from "../cases.js";
import { DEVICES, folderOf, load } from "../results.js";
import { drawChart } from "./chart.js";
import { NAMES } from "./format.js";
import { nativeTable, suiteTable, targetTable } from "./tables.js";

const PAGE = "docs/performance.md";

/** A partial run would blank most of the page. */
function isComplete({ device, cases }) {
  return Object.keys(SUITES)
    .flatMap(casesOfSuite)
    .every((one) => idOf({ ...usualCase(device), ...one }) in cases);
}

async function saveContactSheet(device) {
  const figures = CONTENDERS.map((contender) => {
    const shot = readFileSync(
      `${folderOf(device)}/${idOf({ ...usualCase(device), contender, backdrop: "video" })}.jpg`,
    );
    return `<div><img width="400" src="data:image/jpeg;base64,${shot.toString("base64")}"><br>${NAMES[contender]}</div>`;
  });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1640, height: 1 } });
  await page.setContent(
    `<body style="display: flex; flex-wrap: wrap; gap: 8px; font: 18px sans-serif">${figures.join("")}`,
  );
  await page.screenshot({ path: "docs/performance-contenders.jpg", quality: 80, fullPage: true });
  await browser.close();
}

const blocks = {};
for (const device of DEVICES) {
  const [results, native] = [load(device, "browser"), load(device, "native")];
  if (native) blocks[`${device} native`] = nativeTable(native);
  if (!results) continue;
  if (!isComplete(results)) {
    console.log(`Leaving the ${device} browser figures as they are: they need \`scripts/bench --suite all\``);
    continue;
  }
  const { product, renderer, processor, samples } = results;
  blocks[`${device} machine`] = `${product}; ${renderer}; ${processor}; ${samples} samples a case.`;
  blocks[`${device} targets`] = targetTable(results);
  for (const suite of Object.keys(SUITES)) blocks[`${device} ${suite}`] = suiteTable(results, suite);
  writeFileSync(`docs/performance-${device}.svg`, drawChart(results));
  await saveContactSheet(device);
}

const fill = (old, name) => (name in blocks ? `<!-- ${name} -->\n\n${blocks[name]}\n\n<!-- end -->` : old);
writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(/<!-- (\w+ \w+) -->.*?<!-- end -->/gs, fill));
console.log(`Wrote ${Object.keys(blocks).length} sections of ${PAGE}`);
