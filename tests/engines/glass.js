import assert from "node:assert/strict";
import { assertColor, difference, Pixels } from "../browser/support/pixels.js";
import { assertBlurredStep, OVER_STEP, stepImage } from "./step.js";

const CARD = '<frost-card id="card" preset="plain"></frost-card>';
const HALF_WHITE = "#card { --frost-tint: rgb(255 255 255 / 50%) }";
const halfWhite = (color) => color.map((level) => (level + 255) / 2);
const assertWebGl = async (page) =>
  assert.deepEqual(await page.run(() => [stage.renderer, card.renderer]), ["webgl2", "webgl2"]);

export const checks = {
  async "glass is a centred, upright Gaussian, and a still stage draws nothing"(open) {
    const page = await open(stepImage() + CARD, { css: OVER_STEP });
    await page.shows((picture) => assertBlurredStep(picture, 3));
    await assertWebGl(page);
    await page.until(async () => {
      const { frames } = stage.stats;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return frames > 0 && frames === stage.stats.frames;
    });
  },

  async "glass follows style sheets: tint, corners, place and opacity"(open) {
    const page = await open(stepImage() + CARD);
    const addRule = (rule) =>
      page.run((text) => document.styleSheets[1].insertRule(`#card { ${text} }`), rule);
    await addRule("--frost-tint: oklab(1 0 0)");
    await page.shows((picture) => assertColor(picture.at(30, 30), [255, 255, 255]));
    await addRule("border-top-left-radius: min(60px, 90%)");
    await page.shows((picture) => assertColor(picture.at(30, 30), [0, 0, 60]));
    await addRule("margin-left: 180px");
    await page.shows((picture) => {
      assertColor(picture.at(80, 80), [0, 0, 60]);
      assertColor(picture.at(260, 50), [255, 255, 255]);
    });
    await addRule("opacity: 0.5");
    await page.shows((picture) => assertColor(picture.at(260, 50), halfWhite([255, 0, 60])));
    await assertWebGl(page);
  },

  async "the default preset is a rimmed glass that keeps white text readable over white"(open) {
    const white = stepImage(Pixels.paint(4, 4, () => [255, 255, 255]).dataUrl());
    const page = await open(`${white}<frost-card id="card">Text</frost-card>`, {
      css: "#card { color: #fff }",
    });
    // The lightest grey with a ratio of 4.5 to white is 118.
    await page.shows((picture) => assertColor(picture.at(70, 65), [104, 104, 104], 15));
    await assertWebGl(page);
  },

  async "HTML under a card shows frosted"(open) {
    const css = `#card { --frost-blur: 6px }
      p { margin: 0; height: 100px; background: repeating-linear-gradient(90deg, #000 0 2px, #fff 0 4px) }`;
    const page = await open(`${stepImage()}<p></p>${CARD}`, { css });
    await page.shows((picture) => {
      for (let x = 66; x < 74; x++) assertColor(picture.at(x, 60), [128, 128, 128], 12);
    });
  },

  async "2D and WebGL canvases are followed as they are painted"(open) {
    for (const kind of ["2d", "webgl"]) {
      const page = await open(`<canvas id="canvas" slot="backdrop"></canvas>${CARD}`, { css: HALF_WHITE });
      for (const color of [
        [255, 0, 0],
        [0, 0, 255],
      ]) {
        await page.run(
          (type, levels) => {
            const context = canvas.getContext(type);
            context.fillStyle = `rgb(${levels})`;
            context.fillRect?.(0, 0, canvas.width, canvas.height);
            context.clearColor?.(...levels.map((level) => level / 255), 1);
            context.clear?.(context.COLOR_BUFFER_BIT);
          },
          kind,
          color,
        );
        await page.shows((picture) =>
          assertColor(picture.at(70, 60), halfWhite(color), 2, `glass over ${kind}`),
        );
      }
    }
  },

  async "a WebGL canvas that is painted in every frame ends on its last picture, the right way up"(open) {
    const page = await open(`<canvas id="canvas" slot="backdrop"></canvas>${CARD}`, {
      css: `${HALF_WHITE} #card { --frost-blur: 1px }`,
    });
    await page.run(async () => {
      const gl = canvas.getContext("webgl2", { alpha: false });
      gl.enable(gl.SCISSOR_TEST);
      for (let frame = 0; frame < 12 || card.renderer !== "webgl2"; frame++) {
        await new Promise(requestAnimationFrame);
        gl.scissor(0, canvas.height / 2, canvas.width, canvas.height);
        gl.clearColor(frame < 11 ? 0 : 1, 0, 0.2, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
      }
    });
    await page.shows((picture) => assertColor(picture.at(70, 40), halfWhite([255, 0, 51]), 2));
  },

  async "a scrolling card under CSS glass keeps its tint over its own background"(open) {
    const css = "#card { overflow: auto; background: #0001; --frost-tint: #f00 }";
    const page = await open(stepImage() + CARD, { css, attributes: 'glass="css"' });
    await page.shows((picture) => assertColor(picture.at(70, 60), [238, 0, 0], 3));
  },

  async "glass over a video has the colours of the frame that it shows"(open) {
    const video =
      '<video id="video" slot="backdrop" src="/site/examples/film.webm" preload="auto" muted></video>';
    const page = await open(video + CARD, { css: `${HALF_WHITE} #card { --frost-blur: 2px; top: 0 }` });
    await page.until(() => video.readyState >= 2);
    await page.run(() => {
      video.currentTime = 4;
    });
    await page.shows((picture) => {
      const noonSky = picture.at(14, 30);
      assertColor(noonSky, [70, 155, 242], 30, "the sky");
      assertColor(picture.at(28, 30), halfWhite(noonSky), 4);
    });
  },

  async "the built-in scene moves, with glass over it"(open) {
    const page = await open(CARD, { attributes: "scene", css: "#card { --frost-tint: red }" });
    const first = await page.shows((picture) => assertColor(picture.at(70, 60), [255, 0, 0]));
    await page.shows((picture) => assert.ok(difference(picture, first).largest > 30));
    await assertWebGl(page);
  },
};
