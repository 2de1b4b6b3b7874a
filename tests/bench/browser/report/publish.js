// Writes the results in build/bench into the manual, between pairs of comments such as `<!-- gpu scene -->` and
// `<!-- end -->`. A table that was not measured whole stays as it is.
import { readFileSync, writeFileSync } from "node:fs";
import { launchChromium } from "../../../browser/support/chromium.js";
import { casesOfSuite, completeCase, idOf, PEERS, SUITES } from "../cases.js";
import { DEVICES, folderOf, load } from "../results.js";
import { NAMES, table } from "./format.js";
import { nativeTable, suiteTable, targetTable } from "./tables.js";

const PAGES = ["docs/performance.md", "docs/performance-results.md"];

const isComplete = ({ device, cases }, suite) =>
  casesOfSuite(suite).every((one) => idOf(completeCase(device, one)) in cases);

async function saveContactSheet(device) {
  const figures = ["css", "liquid", ...PEERS].map((contender) => {
    const shot = readFileSync(
      `${folderOf(device)}/${idOf(completeCase(device, { contender, backdrop: "video" }))}.jpg`,
    );
    return `<div><img width="400" src="data:image/jpeg;base64,${shot.toString("base64")}"><br>${NAMES[contender]}</div>`;
  });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1232, height: 1 } });
  await page.setContent(
    `<body style="display: flex; flex-wrap: wrap; gap: 8px; font: 18px sans-serif">${figures.join("")}`,
  );
  await page.screenshot({ path: "docs/performance-contenders.jpg", quality: 80, fullPage: true });
  await browser.close();
}

const blocks = {};
for (const device of DEVICES) {
  const [results, native, guest] = ["browser", "native", "guest"].map((name) => load(device, name));
  if (native) blocks[`${device} native`] = nativeTable(native);
  if (guest) blocks[`${device} guest`] = table(guest.head, guest.rows).replaceAll("<html>", "`<html>`");
  const suites = Object.keys(SUITES).filter((suite) => results && isComplete(results, suite));
  if (!suites.length) continue;
  const { product, renderer, processor, samples } = results;
  blocks[`${device} machine`] = `${product}; ${renderer}; ${processor}; ${samples} samples a case.`;
  for (const suite of suites) blocks[`${device} ${suite}`] = suiteTable(results, suite);
  if (suites.length === Object.keys(SUITES).length) blocks[`${device} targets`] = targetTable(results);
  if (suites.includes("libraries")) await saveContactSheet(device);
}

const fill = (old, name) => (name in blocks ? `<!-- ${name} -->\n\n${blocks[name]}\n\n<!-- end -->` : old);
for (const page of PAGES) {
  writeFileSync(page, readFileSync(page, "utf8").replace(/<!-- (\w+ \w+) -->.*?<!-- end -->/gs, fill));
}
console.log(`Measured whole: ${Object.keys(blocks).join(", ") || "nothing"}`);
