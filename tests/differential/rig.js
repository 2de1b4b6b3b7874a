// Takes pages and their twins through their steps in any browser, and compares them after each.
import { mkdirSync, writeFileSync } from "node:fs";
import { Pixels } from "../browser/support/pixels.js";
import { pageHtml, ROOT, serve } from "../browser/support/server.js";
import { STRAY_PIXELS, sideBySide, wrongPixels } from "./compare.js";
import { BASE_CSS, HEIGHT, PICTURES, twinOf, WIDTH } from "./pages/parts.js";

/** A busy machine may show a frame late. A wrong picture outlasts these waits. */
const SECOND_LOOKS_MS = [100, 600];

/** `backdrop-filter` sees past the edge of its frame, so each has the same white around it. */
const GUTTER = 16;

const cornerOf = (column, row) => [GUTTER + column * (WIDTH + GUTTER), GUTTER + row * (HEIGHT + GUTTER)];

export function screenFor(rows) {
  const [width, height] = cornerOf(2, rows);
  return { width, height };
}

function documentOf({ css = "", html = "" }, isTwin) {
  const defaults = isTwin ? '<link rel="stylesheet" href="page/twin.css">' : "";
  const head = `${defaults}<style>${BASE_CSS}</style><style id="sheet">${css}</style>`;
  return pageHtml(html, { script: !isTwin, head }).replace("<html", '<html id="root"');
}

function serveRig(rows) {
  const head = `<script type="module" src="page/host.js"></script>
    <style>body { display: grid; grid-template-columns: 0fr 0fr; gap: ${GUTTER}px; padding: ${GUTTER}px }
    iframe { width: ${WIDTH}px; height: ${HEIGHT}px; border: 0; will-change: transform }</style>`;
  const row = '<iframe src="ours.html"></iframe><iframe src="twin.html"></iframe>';
  return serve({
    files: {
      "/": pageHtml(row.repeat(rows), { script: false, head }),
      "/ours.html": documentOf({}, false),
      "/twin.html": documentOf({}, true),
      ...Object.fromEntries(Object.entries(PICTURES).map(([name, png]) => [`/${name}`, png])),
    },
    mounts: { "/": "dist", "/page": "tests/differential/page" },
  });
}

function tileOf(screenshot, column, row) {
  const [left, top] = cornerOf(column, row);
  const data = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    const start = 4 * ((top + y) * screenshot.width + left);
    data.set(screenshot.data.subarray(start, start + 4 * WIDTH), 4 * WIDTH * y);
  }
  return new Pixels({ width: WIDTH, height: HEIGHT, data });
}

/** Saves the pictures and both pages, and says what went wrong and where to look. */
function reportFailure(engine, page, step, { ours, twin, wrong, cards, errors }) {
  const folder = `build/differential/${engine}/${page.name.replace(/[^\w.]+/g, "-").slice(0, 80)}`;
  const script = `\n<!-- Steps:\n${page.steps.map((one) => JSON.stringify(one)).join("\n")}\n-->\n`;
  mkdirSync(`${ROOT}/${folder}`, { recursive: true });
  sideBySide(ours, twin, wrong).save(`${ROOT}/${folder}/ours-twin-wrong.png`);
  writeFileSync(`${ROOT}/${folder}/ours.html`, documentOf(page, false) + script);
  writeFileSync(`${ROOT}/${folder}/twin.html`, documentOf(twinOf(page), true));
  const glass = cards
    .map(({ renderer, reason }) => (reason ? `${renderer} (${reason})` : renderer))
    .join(", ");
  const fault = errors.length ? errors.join("; ") : `${wrong.length} wrong pixels`;
  return `${page.name}, ${step}: ${fault} with ${glass}. See ${folder}`;
}

/**
 * `browser` has `name`, `rows` (the pages that fit on its screen), `open(url)`, `run(script, ...values)`,
 * `screenshot()` and `point(x, y)`.
 *
 * A page is `{ name, css, html, steps }`, and a step `{ name, actions }` or `{ name, hover }`, with the id of an
 * element that lies at (80, 80). Of the pages
 * that are checked together, one may hover.
 */
export async function startRig(browser) {
  const server = await serveRig(browser.rows);
  await browser.open(server.origin);
  const call = (method, value) => browser.run(([name, argument]) => host[name](argument), [method, value]);

  /** Chromium clips some 3D-turned layers by where their frame lies, so a close look has both in one place. */
  async function look(closely, hoveredRow) {
    const screenshot = await browser.screenshot();
    if (closely) await call("swapColumns", hoveredRow);
    const swapped = closely && (await browser.screenshot());
    if (closely) await call("swapColumns", hoveredRow);
    return (await call("survey")).map(({ cards, errors }, row) => {
      const [ours, twin] = [
        tileOf(screenshot, 0, row),
        swapped && row !== hoveredRow ? tileOf(swapped, 0, row) : tileOf(screenshot, 1, row),
      ];
      const wrong = wrongPixels(ours, twin, cards);
      return { ours, twin, cards, errors, wrong, isRight: wrong.length <= STRAY_PIXELS };
    });
  }

  async function judge(pages, index, results) {
    const hoveredRow = pages.findIndex(({ steps }) => steps.slice(0, index + 1).some(({ hover }) => hover));
    let rows = [...results.keys()].filter((row) => !results[row].failure && index < pages[row].steps.length);
    for (let attempt = 0; rows.length; attempt++) {
      if (attempt) await call("wait", SECOND_LOOKS_MS[attempt - 1]);
      // Swapping takes the pointer off its page, which would prompt the stage, so that waits for the last look.
      const views = await look(attempt > 0, attempt < SECOND_LOOKS_MS.length ? hoveredRow : -1);
      rows = rows.filter((row) => {
        const [view, result] = [views[row], results[row]];
        const step = pages[row].steps[index]?.name ?? "at rest";
        const failed = view.errors.length || !view.isRight;
        if (failed && !view.errors.length && attempt < SECOND_LOOKS_MS.length) return true;
        if (failed) result.failure = reportFailure(browser.name, pages[row], step, view);
        else if (attempt) result.late.push(step);
        result.looks.push(view.cards.map(({ renderer, reason }) => ({ renderer, reason })));
        return false;
      });
    }
  }

  return {
    close: server.close,

    /** For each page: its `failure`, the steps that were right only `late`, and its cards at each of its `looks`. */
    async check(pages) {
      const results = pages.map(({ name }) => ({ name, failure: null, late: [], looks: [] }));
      const pairs = pages.flatMap((page) => [page, twinOf(page)]);
      await browser.point(1, 1);
      await call("show", pairs);
      await judge(pages, -1, results);
      for (let index = 0; pages.some(({ steps }) => steps[index]); index++) {
        const hovered = pages.findIndex(({ steps }) => steps[index]?.hover);
        if (hovered >= 0) await browser.point(...cornerOf(0, hovered).map((edge) => edge + HEIGHT / 2));
        await call(
          "act",
          pairs.map(({ steps }) => steps[index]?.actions ?? []),
        );
        await judge(pages, index, results);
      }
      return results;
    },
  };
}
