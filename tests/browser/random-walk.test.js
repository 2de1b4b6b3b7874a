// Changes a page at random, then checks that it looks like a new page built from its final markup.
// FROSTPANE_SEEDS=4,5,6 walks other paths.
import assert from "node:assert/strict";
import { test } from "node:test";
import { difference, idle, openPage, Pixels, screenshot } from "./support/index.js";

const SEEDS = process.env.FROSTPANE_SEEDS?.split(",").map(Number) ?? [1, 2, 3];
const STEPS = 60;
/** A blur that was kept and one made afresh may be planned over different regions. */
const TOLERANCE = 4;

const STYLE = `<style>
  body { display: flex; gap: 8px; background: #234; color: #fff }
  frost-stage { width: 190px; height: 280px; overflow: hidden }
  frost-card { box-sizing: border-box; width: 90px; height: 60px; margin: 6px }
  .wrapper { display: flex; flex-wrap: wrap }
  .wide { width: 150px; --frost-blur: 4px }
  .floating { position: absolute; left: 30px; top: 40px }
  /* How Chromium draws turned text depends on the history of its layer. */
  .turned { rotate: 20deg; scale: 0.8; -webkit-text-fill-color: transparent }
</style>`;
const STAGE = `<frost-stage><img slot="backdrop" alt="" src="/0.png"><frost-card>One</frost-card>
  <div class="wrapper"><frost-card movable></frost-card></div></frost-stage>`;
const picture = (size) =>
  Pixels.paint(120, 160, (x, y) => [
    x * 2,
    (Math.floor(x / size) + Math.floor(y / size)) % 2 ? 230 : 30,
    y + size,
  ]).png();
const OPTIONS = { head: STYLE, files: { "/0.png": picture(10), "/1.png": picture(24) } };

/** Runs in the page, and returns the names of the steps that it took. */
async function walk({ seed, steps }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const any = (selector) => pick(document.querySelectorAll(selector)) ?? document.createElement("frost-card");
  const card = () => any("frost-card");
  const stage = () => any("frost-stage");
  const insert = (element) => {
    const parent = any(random() < 0.85 ? "frost-stage, .wrapper" : "frost-card");
    if (!element.contains(parent)) parent.insertBefore(element, pick([null, ...parent.children]));
  };
  const restyle = (element, choices) => {
    const name = pick(Object.keys(choices));
    element.style.setProperty(name, pick(["", ...choices[name]]));
  };
  const look = {
    "--frost-blur": ["0px", "3px", "30px"],
    "--frost-tint": ["#f004", "#fff6"],
    "--frost-bevel": ["4px", "24px"],
    "--frost-shadow": ["0", "1"],
    color: ["#000", "#ff0"],
  };
  const changes = {
    add: () =>
      insert(Object.assign(document.createElement("frost-card"), { textContent: pick(["", "New"]) })),
    addTwo: () => [changes.add(), changes.add()],
    remove: () => card().remove(),
    reparent: () => insert(card()),
    text: () => card().insertAdjacentHTML("beforeend", pick(["<b>Frost </b>", "<i>pane </i>"])),
    headline: () => insert(Object.assign(document.createElement("div"), { textContent: "A headline" })),
    offset: () => card().setAttribute(pick(["x", "y"]), Math.round(random() * 200 - 80)),
    order: () => card().setAttribute("z", pick([0, 1, 2, 3])),
    preset: () => card().setAttribute("preset", pick(["plain", "frosted", "liquid", "stained"])),
    cssGlass: () =>
      any("frost-stage, frost-card").setAttribute("glass", pick(["auto", "auto", "auto", "css"])),
    className: () => card().classList.toggle(pick(["wide", "floating", "turned"])),
    look: () => restyle(any("frost-stage, .wrapper, frost-card"), look),
    box: () =>
      restyle(any(".wrapper, frost-card"), {
        opacity: ["0.5"],
        display: ["none", "grid"],
        visibility: ["hidden"],
        "border-radius": ["0", "50%", "30px 4px"],
        transform: ["translate(12px, 7px)"],
        direction: ["rtl"],
      }),
    resize: () => restyle(stage(), { width: ["121px", "170px"], height: ["163px", "240px"] }),
    remount: () => document.body.append(stage()),
    source: () => any("img").setAttribute("src", pick(["/0.png", "/1.png"])),
    fit: () => restyle(any("img"), { "object-fit": ["contain", "fill"], "object-position": ["0 100%"] }),
    swap: () => {
      const image = any("img");
      image.replaceWith(image.cloneNode());
    },
  };

  const taken = [];
  for (let step = 0; step < steps; step++) {
    taken.push(pick(Object.keys(changes)));
    changes[taken.at(-1)]();
    // Changes land in one task, in the next frame, or after the stages have gone to sleep.
    for (let wait = pick([0, 0, 0, 1, 1, 6]); wait > 0; wait--) await nextFrame();
  }
  return taken;
}

async function settledPicture(page) {
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("frost-stage:not([glass=css])")].every(
      ({ renderer }) => renderer === "webgl2",
    ),
  );
  await idle(page);
  return screenshot(page);
}

for (const seed of SEEDS) {
  test(`a page changed at random looks like a fresh one (seed ${seed})`, async (t) => {
    const walked = await openPage(t, STAGE + STAGE, OPTIONS);
    const start = await settledPicture(walked.page);
    const taken = await walked.page.evaluate(walk, { seed, steps: STEPS });
    const actual = await settledPicture(walked.page);
    const markup = await walked.page.evaluate(() => document.body.innerHTML);
    const fresh = await openPage(t, markup, OPTIONS);
    const expected = await settledPicture(fresh.page);

    assert.deepEqual([...walked.errors, ...walked.warnings], []);
    assert.ok(difference(actual, start).mean > 1, "the walk changed nothing");
    const { largest } = difference(actual, expected);
    if (largest <= TOLERANCE) return;
    actual.save(`build/random-walk/${seed}-walked.png`);
    expected.save(`build/random-walk/${seed}-fresh.png`);
    assert.fail(`the pictures in build/random-walk differ by ${largest} after ${taken.join(" ")}\n${markup}`);
  });
}
