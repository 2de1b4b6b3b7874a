// The glass has the colours that the page shows, on an sRGB screen, a wide one and an HDR one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { crc32 } from "node:zlib";
import { card, colorAt, FILES, flat, openGlass, stage, untilRenderer } from "./support/glass.js";
import { assertColor, screenshot, useBrowser } from "./support/index.js";

const FILMS = ["bt709.webm", "untagged.mp4", "vp8.webm", "pal.webm", "linear.webm"];
const WIDE_FILMS = ["p3.webm", "bt2020.webm"];
const HDR_FILMS = ["pq.webm", "hlg.webm"];
const picture = (name) => readFileSync(new URL(`pictures/${name}`, import.meta.url));

/** A PNG of one colour, with the code points of its primaries and its transfer function. */
function taggedPng(color, primaries, transfer) {
  const chunk = Buffer.from([0, 0, 0, 4, ...Buffer.from("cICP"), primaries, transfer, 0, 1, 0, 0, 0, 0]);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  const [png, headerEnd] = [flat(...color), 33];
  return Buffer.concat([png.subarray(0, headerEnd), chunk, png.subarray(headerEnd)]);
}

/** With the segment that lists a JPEG's further pictures, as one with a gain map has. */
const withSecondPicture = (jpeg) =>
  Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from("\xff\xe2\0\x0eMPF\0MM\0*\0\0\0\b", "latin1"),
    jpeg.subarray(2),
  ]);

const IMAGES = {
  "green.png": FILES["/green.png"],
  "p3.png": taggedPng([0, 255, 0], 12, 13),
  "pq.png": taggedPng([150, 120, 90], 9, 16),
  "hlg.png": taggedPng([150, 120, 90], 9, 18),
  "gain-map.jpg": withSecondPicture(picture("cmyk.jpg")),
};

/** Shows each backdrop in turn, and checks the kind of its glass, and that it has the colour of the bare backdrop. */
async function assertGlassOver(t, names, renderer, options) {
  const files = Object.fromEntries(names.map((name) => [`/${name}`, IMAGES[name] ?? picture(name)]));
  const { page, errors } = await openGlass(t, stage(card()), { files, ...options });
  const colors = [];
  for (const name of names) {
    await page.evaluate(
      async ([src, tag]) => {
        const media = Object.assign(document.createElement(tag), { slot: "backdrop", src });
        await new Promise((resolve) => Object.assign(media, { onload: resolve, onloadeddata: resolve }));
        $("[slot]")?.remove();
        stage.append(media);
        await nextFrame();
      },
      [name, name in IMAGES ? "img" : "video"],
    );
    const outcome = await page.evaluate(() =>
      stage.snapshot().then(
        () => "webgl2",
        ({ message }) => message,
      ),
    );
    assert.equal(outcome, renderer === "css" ? "unreadable" : renderer, name);
    await untilRenderer(page, renderer);
    // An HDR screen's screenshots each have their own colour space.
    const shown = await screenshot(page);
    colors.push(shown.at(200, 150));
    if (!name.endsWith(".jpg"))
      assertColor(shown.at(200, 150), shown.at(20, 150), 3, `the glass over ${name}`);
  }
  assert.deepEqual(errors, []);
  return colors;
}

describe("on an sRGB screen", () => {
  useBrowser();

  test("WebGL shows video of any tagging, and tone-maps HDR, as the page does", (t) =>
    assertGlassOver(t, [...FILMS, ...WIDE_FILMS, ...HDR_FILMS, ...Object.keys(IMAGES)], "webgl2"));

  test("a video that only the page can decode gets CSS glass", (t) =>
    assertGlassOver(t, ["smpte240m.mp4"], "css"));
});

describe("on a Display P3 screen", () => {
  useBrowser({ args: ["--force-color-profile=display-p3-d65"] });

  test("images and video keep their colour", async (t) => {
    const [green] = await assertGlassOver(
      t,
      ["p3.png", "green.png", ...FILMS, ...WIDE_FILMS, ...HDR_FILMS],
      "webgl2",
    );
    assertColor(green, [0, 255, 0]);
  });

  test("2D and WebGL canvases keep their colour", async (t) => {
    for (const kind of ["2d", "webgl2"]) {
      const { page } = await openGlass(t, stage(`<canvas slot="backdrop"></canvas>${card()}`));
      await page.evaluate((name) => {
        const context = $("canvas").getContext(name, { colorSpace: "display-p3" });
        if (name === "2d") {
          context.fillStyle = "color(display-p3 0 1 0)";
          context.fillRect(0, 0, 300, 150);
        } else {
          context.drawingBufferColorSpace = "display-p3";
          context.clearColor(0, 1, 0, 1);
          context.clear(context.COLOR_BUFFER_BIT);
        }
      }, kind);
      await untilRenderer(page, "webgl2");
      assertColor(await colorAt(page, 200, 150), [0, 255, 0], 2, kind);
    }
  });

  for (const [feature, init] of Object.entries({
    drawingBufferColorSpace: "delete WebGL2RenderingContext.prototype.drawingBufferColorSpace",
    unpackColorSpace: "delete WebGL2RenderingContext.prototype.unpackColorSpace",
    "P3 canvases": () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        return getContext.call(this, kind, { ...settings, colorSpace: "srgb" });
      };
    },
  })) {
    test(`without ${feature}, wide pictures get CSS glass and others keep WebGL`, async (t) => {
      await assertGlassOver(t, ["p3.png", ...WIDE_FILMS], "css", { init });
      await assertGlassOver(t, ["green.png", "bt709.webm"], "webgl2", { init });
    });
  }
});

describe("on an HDR screen", () => {
  useBrowser({ args: ["--force-color-profile=scrgb-linear"] });

  test("HDR pictures get CSS glass, and others keep WebGL", async (t) => {
    await assertGlassOver(t, [...HDR_FILMS, "pq.png", "hlg.png", "gain-map.jpg"], "css");
    await assertGlassOver(t, ["green.png", "bt709.webm"], "webgl2");
  });
});
