import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import {
  assertLikeCss,
  assertSame,
  BOX,
  card,
  change,
  colorAt,
  FILES,
  IMAGE,
  imageOf,
  landscape,
  openGlass,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, idle, Pixels, screenshot, serveFor } from "./support/index.js";
import { countUploads } from "./support/live.js";

const css = "frost-stage { --frost-blur: 3px }";
const reasonOf = (page) => page.evaluate(() => changes.at(-1));

function pngOf(chunks) {
  const chunk = ([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    const numbers = Buffer.alloc(8);
    numbers.writeUInt32BE(data.length);
    numbers.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([numbers.subarray(0, 4), body, numbers.subarray(4)]);
  };
  return Buffer.concat([FILES["/a.png"].subarray(0, 8), ...[...chunks, ["IEND", []]].map(chunk)]);
}
const twoPixels = (depth, type) => ["IHDR", [0, 0, 0, 2, 0, 0, 0, 1, depth, type, 0, 0, 0]];
const picture = (name) => readFileSync(new URL(`pictures/${name}`, import.meta.url));
const svg = (attributes, content) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
const row = (...bytes) => ["IDAT", deflateSync(Buffer.from([0, ...bytes]))];

function animatedPng(...metadata) {
  const frame = ["fcTL", [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, ...Array(14).fill(0)]];
  return pngOf([twoPixels(8, 0), ...metadata, ["acTL", [0, 0, 0, 1, 0, 0, 0, 0]], frame, row(9, 99)]);
}

/** A colour space other than sRGB goes into the file as an ICC profile. */
async function encode(page, type, colorSpace = "srgb") {
  const address = await page.evaluate(
    ([kind, options]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
      canvas.getContext("2d", options).drawImage($("img"), 0, 0);
      return canvas.toDataURL(kind);
    },
    [type, { colorSpace }],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

function withOrientation(jpeg, orientation) {
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`,
    "hex",
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** An animation of one frame, made from a still lossy WebP of 400 by 300. */
function animatedWebp(still) {
  const chunk = (type, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const size = Buffer.alloc(4);
    size.writeUInt32LE(body.length);
    return Buffer.concat([Buffer.from(type), size, body]);
  };
  const size = [143, 1, 0, 43, 1, 0];
  const frame = chunk("ANMF", Array(6).fill(0), size, [99, 0, 0, 0], still.subarray(still.indexOf("VP8 ")));
  return chunk("RIFF", "WEBP", chunk("VP8X", [2, 0, 0, 0], size), chunk("ANIM", Array(6).fill(0)), frame);
}

async function show(page, address) {
  await page.evaluate(async (src) => {
    $("img").src = src;
    await new Promise((resolve) => $("img").addEventListener("load", resolve));
    await $("img").decode();
    await nextFrame();
  }, address);
}

test("glass shows what the browser shows of each format", async (t) => {
  const { page, server } = await openGlass(t, stage(IMAGE + card()), {
    css: `${css} html { background: #08f }`,
  });
  const jpeg = await encode(page, "image/jpeg");
  const formats = {
    ...Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 7, 8].map((way) => [`/exif-${way}.jpg`, withOrientation(jpeg, way)]),
    ),
    "/profiled.jpg": await encode(page, "image/jpeg", "display-p3"),
    "/cmyk.jpg": picture("cmyk.jpg"),
    "/still.avif": picture("still.avif"),
    "/still.webp": await encode(page, "image/webp"),
    "/alpha.png": Pixels.paint(40, 30, (x, y) => [255, y * 8, 0, x * 6]).png(),
    "/deep-linear.png": pngOf([twoPixels(16, 0), ["gAMA", [0, 1, 134, 160]], row(64, 0, 80, 0)]),
    "/palette.png": pngOf([twoPixels(8, 3), ["PLTE", [200, 60, 0, 160, 100, 0]], row(0, 1)]),
    "/unsized.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><circle cx="1.5" cy="1" r=".3" fill="red"/></svg>',
    "/sized.svg": svg('width="300" height="150"', '<circle cx="150" cy="70" r="30" fill="red"/>'),
    "/boxed.svg": svg(
      'width="40" height="20" viewBox="0 0 1 1"',
      '<circle cx=".5" cy=".5" r=".2" fill="red"/>',
    ),
    "/pq.png": pngOf([twoPixels(8, 2), ["cICP", [9, 16, 0, 1]], row(150, 120, 90, 140, 130, 100)]),
    "/huge.png": Pixels.paint(17000, 12, (x) => [(x * 9) % 256, 0, 99]).png(),
  };
  assert.ok(formats["/profiled.jpg"].includes("ICC_PROFILE"));
  Object.assign(server.files, formats);
  for (const address of Object.keys(formats)) {
    await show(page, address);
    await untilRenderer(page, "webgl2");
    await assertLikeCss(page, address);
  }
});

test("object-fit, object-position and the background around the picture", async (t) => {
  const files = { "/a.png": landscape(120, 200).png() };
  const { page } = await openGlass(t, stage(IMAGE + card(`${BOX}left:20px;width:360px`)), {
    files,
    css: `${css} frost-stage { background: #0f08 } body { background: #00f } img { height: auto }`,
  });
  for (const style of [
    "",
    "object-fit:contain;object-position:right 30px top",
    "object-fit:none;padding:20px 0 0 90px",
  ]) {
    await change(page, (text) => $("img").setAttribute("style", text), style);
    assert.equal(await page.evaluate(() => card.renderer), "webgl2");
    await assertLikeCss(page, style, { share: 0.004 });
  }
});

test("a picture, added late and then swapped, fills a stage that takes its ratio", async (t) => {
  const { page, warnings } = await openGlass(t, stage(`<div slot="backdrop"></div>${card()}`, "", ""));
  assert.equal(await reasonOf(page), "no-backdrop");
  assert.match(warnings.join(), /slot="backdrop"/);
  await page.evaluate(() => {
    $("div").innerHTML =
      '<picture><source srcset="/red.png 2x"><img src="/green.png" loading="lazy"></picture>';
  });
  await untilRenderer(page, "webgl2");
  assert.deepEqual(await page.evaluate(() => [stage.offsetHeight, $("img").offsetHeight]), [400, 400]);
  assertColor(await colorAt(page, 200, 150), [200, 30, 30]);

  await page.evaluate(async () => {
    $("source").remove();
    await new Promise((resolve) => $("img").addEventListener("load", resolve));
    await nextFrame();
  });
  await untilRenderer(page, "webgl2");
  assertColor(await colorAt(page, 200, 150), [30, 200, 30]);

  await change(page, () => stage.insertAdjacentHTML("beforeend", '<p style="margin:0;height:50px"></p>'));
  assert.equal(await page.evaluate(() => stage.offsetHeight), 50);
});

test("an image that the canvas cannot copy gets CSS glass, until that ends", async (t) => {
  const { page, server, warnings } = await openGlass(t, stage(IMAGE + card()));
  const webp = await encode(page, "image/webp");
  const gif = Buffer.from("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "base64");
  const waves = svg(
    'width="40" height="30"',
    '<circle r="9"><animate attributeName="r" to="40" dur="9s"/></circle>',
  );
  const files = {
    "/spinner.gif": gif,
    "/gif.jpg": gif,
    "/spinner.png": animatedPng(),
    "/bloated.png": animatedPng(["tEXt", Buffer.from(`Note\0${"VALIDATE ".repeat(50_000)}`)]),
    "/upload": (_, response) => response.type("webp").send(animatedWebp(webp)),
    "/moving.avif": picture("moving.avif"),
    "/waves.svg": waves,
    "/fluid.svg": svg("", '<circle r="99"/>'),
    "/themed.svg": svg('viewBox="0 0 4 3"', "<style>@media (width > 9px) { * { fill: red } }</style>"),
    "/nested.svg": svg(
      'viewBox="0 0 4 3"',
      `<image href="data:image/gif;base64,${gif.toString("base64")}"/>`,
    ),
  };
  Object.assign(server.files, files);
  const inline = `data:image/png;base64,${animatedPng().toString("base64")}`;
  const blob = await page.evaluate(
    async (src) => URL.createObjectURL(await (await fetch(src)).blob()),
    inline,
  );
  const assertFallsBack = async (enter, leave) => {
    await enter();
    await page.waitForFunction(() => card.reason === "unreadable");
    await leave();
    await untilRenderer(page, "webgl2");
  };
  for (const address of [
    ...Object.keys(files),
    inline,
    blob,
    `data:image/svg+xml,${encodeURIComponent(waves)}`,
  ]) {
    await assertFallsBack(
      () => show(page, address),
      () => show(page, "/a.png"),
    );
  }
  const restyle = (style) => page.evaluate((text) => $("img").setAttribute("style", text), style);
  await page.addStyleTag({
    content: "body { background: linear-gradient(red, blue) } @keyframes blur { to { filter: blur(9px) } }",
  });
  for (const style of [
    "filter:invert()",
    "opacity:0.5",
    "rotate:x 5deg",
    "animation:blur 99s",
    "width:50%",
  ]) {
    await assertFallsBack(
      () => restyle(style),
      () => restyle(""),
    );
  }
  assert.deepEqual(warnings, []);
});

test("an animated image from a second origin gets CSS glass", async (t) => {
  const other = await serveFor(t, { files: { "/a.png": animatedPng() }, cors: true });
  const { page } = await openGlass(
    t,
    stage(`<img slot="backdrop" src="${other.origin}/a.png" crossorigin>${card()}`),
  );
  assert.equal(await reasonOf(page), "unreadable");
  assert.deepEqual(other.requests, ["/a.png"]);
});

test("a file that a policy keeps from being read again gets CSS glass, unless it is inline or a JPEG", async (t) => {
  const headers = { "Content-Security-Policy": "connect-src 'none'" };
  const { page, server, errors } = await openGlass(
    t,
    stage(`<img slot="backdrop" src="${landscape().dataUrl()}">${card()}`),
    { headers, css },
  );
  await untilRenderer(page, "webgl2");
  assert.deepEqual(errors, []);
  Object.assign(server.files, { "/spinner.png": animatedPng(), "/a.jpg": await encode(page, "image/jpeg") });
  await show(page, "/spinner.png");
  await untilRenderer(page, "css");
  assert.equal(await reasonOf(page), "unreadable");
  await show(page, "/a.jpg");
  await untilRenderer(page, "webgl2");
  await assertLikeCss(page);
});

test("a blob that is revoked as soon as it has loaded keeps WebGL", async (t) => {
  const { page, errors } = await openGlass(t, stage(IMAGE + card()));
  await change(page, async () => {
    const src = URL.createObjectURL(await (await fetch("/red.png")).blob());
    await new Promise((onload) => Object.assign($("img"), { onload, src }));
    URL.revokeObjectURL(src);
  });
  await page.waitForFunction(() => stage.snapshot());
  await untilRenderer(page, "webgl2");
  assertColor(await colorAt(page, 200, 150), [200, 30, 30]);
  assert.deepEqual(errors, []);
});

test("a stage that asks for CSS glass does not read its image again", async (t) => {
  const files = {
    "/a.png": (_, response) => response.set("Cache-Control", "no-store").send(FILES["/a.png"]),
  };
  const { page, server } = await openGlass(t, stage(IMAGE + card(), 'glass="css"'), { files });
  assert.equal(server.requests.filter((path) => path === "/a.png").length, 1);
  await change(page, () => stage.removeAttribute("glass"));
  await untilRenderer(page, "webgl2");
});

test("a small hole in an image shows the gradient behind it", async (t) => {
  const holed = Pixels.paint(1600, 1200, (x, y) => [0, 0, 0, x >> 2 === 200 && y >> 2 === 150 ? 0 : 255]);
  const body = stage(
    IMAGE + card(`${BOX}--frost-blur:0px`),
    "",
    "height:300px;background:linear-gradient(red,red)",
  );
  const { page } = await openGlass(t, body, { files: { "/a.png": holed.png() } });
  const [red, green] = await colorAt(page, 200, 150);
  assert.ok(red > 100 && green < 9, `the hole is ${red}, ${green}`);
  await show(page, "/black.png");
  await untilRenderer(page, "webgl2");
});

test("a turned JPEG that is shown unturned, and an SVG in a box of another shape, get CSS glass", async (t) => {
  const { page, server } = await openGlass(t, stage(IMAGE + card()), { css });
  server.files["/turned.jpg"] = withOrientation(await encode(page, "image/jpeg"), 3);
  server.files["/round.svg"] = svg('viewBox="0 0 1 2"', '<circle cx=".5" cy="1" r=".2" fill="red"/>');
  for (const [address, style] of [
    ["/turned.jpg", "image-orientation:none"],
    ["/round.svg", "object-fit:fill"],
  ]) {
    await show(page, address);
    await page.evaluate((text) => $("img").setAttribute("style", text), style);
    await untilRenderer(page, "css");
    await page.evaluate(() => $("img").removeAttribute("style"));
    await untilRenderer(page, "webgl2");
    await assertLikeCss(page, address);
  }
});

test("a broken image leaves glass over the background colour, and says why", async (t) => {
  const body = stage(
    imageOf("corrupt") + card(`${BOX}--frost-tint:#fff8`),
    "",
    "height:300px;background:#00f",
  );
  const { page, warnings } = await openGlass(t, body, { files: { "/corrupt.png": "not a picture" } });
  assert.equal(await reasonOf(page), "unreadable");
  assert.equal(warnings.length, 1);
  assertColor(await colorAt(page, 200, 150), [136, 136, 255]);
});

test("an image from a second origin needs crossorigin and CORS", async (t) => {
  const other = await serveFor(t, { files: FILES, cors: true });
  const { page, warnings, errors } = await openGlass(
    t,
    stage(`<img slot="backdrop" src="${other.origin}/a.png">${card()}`),
    { css },
  );
  assert.equal(await reasonOf(page), "cross-origin");
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /crossorigin/);
  await assert.rejects(
    page.evaluate(() => stage.snapshot()),
    /cross-origin/,
  );
  await page.evaluate(() => $("img").setAttribute("crossorigin", ""));
  await untilRenderer(page, "webgl2");
  await assertLikeCss(page);
  assert.deepEqual(errors, []);
});

test("moving a card over an image uploads nothing, blurs nothing and keeps the canvas's size", async (t) => {
  const { page, server } = await openGlass(t, stage(IMAGE + card(BOX, "Text", "")), { init: countUploads });
  const read = () => [uploads, stage.stats.blurPasses, stage.shadowRoot.querySelector("canvas").width];
  const before = await page.evaluate(read);
  await page.evaluate(async () => {
    for (card.x = -60; card.x < 60; card.x += 13.3) await nextFrame();
  });
  await idle(page);
  assert.deepEqual(await page.evaluate(read), before);
  assert.ok(before[2] < 400 && (await page.evaluate(() => stage.stats.frames)) > 9);
  assert.deepEqual(server.requests.toSorted(), ["/", "/a.png", "/frostpane.js"]);
});

test("a stage that is resized in every frame stretches its picture, and ends with the exact one", async (t) => {
  const init = () => {
    window.canvases = 0;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...values) {
      window.canvases++;
      return getContext.apply(this, values);
    };
  };
  const body = (width) => stage(IMAGE + card(`${BOX}--frost-blur:0px`), "", `width:${width}px;height:230px`);
  const { page } = await openGlass(t, body(400), { init });
  const drawn = await change(page, async () => {
    const before = canvases;
    for (let width = 396; width >= 340; width -= 4) {
      await nextFrame();
      stage.style.width = `${width}px`;
    }
    return canvases - before;
  });
  assert.ok(drawn <= 2, `the picture was drawn ${drawn} times`);
  assertSame(await screenshot(page), await screenshot((await openGlass(t, body(340))).page), 0);
});
