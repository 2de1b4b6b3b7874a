// CSS glass is the same material as WebGL glass, and keeps its look through scrolls and fades.
import assert from "node:assert/strict";
import { lowestContrast, sharpness } from "../browser/support/glass.js";
import { PHOTOGRAPHS } from "../browser/support/photographs.js";
import { difference, Pixels } from "../browser/support/pixels.js";

const CARD = { x: 30, y: 20, width: 260, height: 160 };
const LARGE = "#card { left: 30px; width: 260px; height: 160px; padding: 16px; color: #fff }";
/** Content that the contrast must hold under, and that paints nothing. */
const ICON = '<svg width="40" height="20" style="display:block"></svg>';
const UNDER_ICON = { x: 46, y: 36, width: 40, height: 20 };
const STRIPES = "repeating-linear-gradient(90deg, #048 0 4px, #fc8 0 8px)";
const RECORDED_FRAMES = 8;
/** With no lens, and a shade that cannot follow the backdrop, Firefox and WebKit are further from WebGL glass. */
const MOST_LEVELS = { chromium: 4, firefox: 14, webkit: 14 };

const card = (attributes = "", content = ICON) =>
  `<frost-card id="card" ${attributes}>${content}</frost-card>`;
const image = (address) => `<img slot="backdrop" alt="" src="${address}">`;
const flat = (level) => image(Pixels.paint(8, 8, () => [level, level, level]).dataUrl());
const rest = (page) =>
  page.run(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });

async function record(page) {
  const frames = [];
  while (frames.length < RECORDED_FRAMES) frames.push(await page.shows(() => {}));
  return frames;
}

export const checks = {
  async "CSS glass is near WebGL glass over photographs"(open, t, engine) {
    for (const photograph of Object.keys(PHOTOGRAPHS)) {
      const page = await open(image(photograph) + card(), { css: LARGE, files: PHOTOGRAPHS });
      for (const preset of ["frosted", "liquid", "clear"]) {
        await page.run((look) => Object.assign(card, look) && null, { preset, glass: "auto" });
        await page.until(() => card.renderer === "webgl2");
        await rest(page);
        const webgl = (await page.shows(() => {})).crop(CARD);
        await page.run(() => card.setAttribute("glass", "css"));
        await rest(page);
        const levels = (picture) => difference(picture.crop(CARD), webgl).mean;
        const css = await page.shows((picture) =>
          assert.ok(levels(picture) <= MOST_LEVELS[engine], `${levels(picture)}`),
        );
        t.diagnostic(`${preset} over ${photograph}: ${levels(css).toFixed(1)} levels`);
      }
    }
  },

  async "CSS glass has local contrast, grain, a rim and a shadow, even with overflow: hidden"(open) {
    const css = `${LARGE} #card { overflow: hidden; --frost-grain: 0.5 }`;
    const page = await open(flat(230) + card('glass="css"'), { css });
    await page.shows((picture) => {
      assert.ok(lowestContrast(picture.crop(UNDER_ICON), [255, 255, 255]) >= 4.5, "the icon is readable");
      assert.ok(picture.at(260, 150)[0] > 215, "the far corner is as light as its backdrop");
      assert.ok(sharpness(picture.crop({ x: 240, y: 130, width: 20, height: 20 })) > 6, "there is grain");
      assert.ok(picture.at(70, 20)[0] > picture.at(70, 26)[0] + 40, "there is a rim");
      assert.ok(picture.at(160, 183)[0] < 215, "there is a shadow");
    });
  },

  async "a progressive CSS blur ramps"(open) {
    const css = `${LARGE} #stage { background: linear-gradient(90deg, #000 50%, #fff 0) }
      #card { --frost-blur: 0px; --frost-blur-end: 16px; --frost-saturation: 1.2 }`;
    const page = await open(card('preset="plain" glass="css"', ""), { css });
    await page.shows((picture) => {
      for (const share of [0.25, 0.5, 0.9]) {
        const row = Array.from(
          { length: 60 },
          (_, x) => picture.at(100 + x, CARD.y + share * CARD.height)[0],
        );
        // The light that a Gaussian spills across a step is σ / √(2π).
        const sigma = (row.reduce((sum, level) => sum + level) / 255) * Math.sqrt(2 * Math.PI);
        assert.ok(Math.abs(sigma / (16 * share) - 1) < 0.3, `σ is ${sigma} at ${share} of the way`);
      }
    });
  },

  async "rim and shadow show above HTML that passes under a card"(open) {
    const marker =
      '<i style="position:absolute;left:150px;top:170px;width:40px;height:30px;background:#888"></i>';
    const page = await open(flat(136) + marker + card('preset="liquid"', ""), { css: LARGE });
    await page.shows((picture) => {
      assert.ok(picture.at(170, 179)[0] > picture.at(170, 172)[0] + 15, "there is a rim");
      assert.ok(picture.at(170, 183)[0] < 126, "there is a shadow");
      assert.ok(
        Math.abs(picture.at(170, 183)[0] - picture.at(120, 183)[0]) < 3,
        "it is the same beside the HTML",
      );
    });
  },

  async "a sticky card keeps its kind and its look in every frame of a scroll"(open) {
    const css = `${LARGE} #stage { height: 9000px } #card { position: sticky; display: block; margin-left: 30px; left: 0 }`;
    const stripes = Pixels.paint(320, 8, (x) => (x % 80 < 40 ? [0, 80, 200] : [250, 200, 90]));
    const page = await open(image(stripes.dataUrl()) + card(), { css: `${css} img { object-fit: fill }` });
    await rest(page);
    const [still] = await record(page);
    const events = (await page.events("frost-rendererchange")).length;
    await page.run(() => {
      const step = () => {
        scrollTo(0, (scrollY + 13) % 8000);
        requestAnimationFrame(step);
      };
      step();
    });
    for (const frame of await record(page))
      assert.ok(difference(frame.crop(CARD), still.crop(CARD)).mean < 1);
    assert.equal((await page.events("frost-rendererchange")).length, events);
  },

  async "a fading card is a blend of its glass and the page in every frame"(open) {
    const gauge =
      '<i style="position:absolute;right:20px;top:20px;width:40px;height:20px;background:#fff"></i>';
    const css = `${LARGE} #stage { background: linear-gradient(90deg, #0000 200px, #000 0), ${STRIPES} }`;
    const page = await open(card('glass="css"', ICON + gauge), { css });
    await rest(page);
    const [shown] = await record(page);
    await page.run(() => card.style.setProperty("opacity", "0"));
    const hidden = await page.shows((picture) => assert.equal(picture.at(250, 50)[0], 0));
    await page.run(() => void card.animate({ opacity: [0.1, 0.9] }, { duration: 700, iterations: 1e4 }));
    await page.shows((picture) => assert.ok(picture.at(250, 50)[0] > 0));
    for (const frame of await record(page)) {
      const opacity = frame.at(250, 50)[0] / 255;
      const area = { x: 40, y: 30, width: 140, height: 140 };
      const blend = Pixels.paint(320, 200, (x, y) =>
        hidden.at(x, y).map((level, channel) => level + (shown.at(x, y)[channel] - level) * opacity),
      );
      const { mean } = difference(frame.crop(area), blend.crop(area));
      // WebKit fades the filter and the paint above it one by one, which costs up to 5 levels half-way.
      assert.ok(mean < 6, `at an opacity of ${opacity} it is ${mean} levels off`);
    }
  },
};

export async function checkPrefixedFilter(open) {
  const css = `${LARGE} #stage { background: ${STRIPES} }`;
  for (const more of ["", "#card { transition: all 1s }"]) {
    const page = await open(card('glass="css"'), { css: css + more });
    assert.equal(await page.run(() => CSS.supports("backdrop-filter: none")), false);
    await page.shows((picture) => assert.ok(sharpness(picture.crop(UNDER_ICON)) < 12));
  }
}
