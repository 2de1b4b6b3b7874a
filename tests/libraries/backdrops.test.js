// Carousels, maps and a 3D scene as backdrops, with local data.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertLikeCss, card, change, landscape, renderers, stage } from "../browser/support/glass.js";
import { idle, Pixels } from "../browser/support/index.js";
import { countUploads } from "../browser/support/live.js";
import { openWithLibraries } from "./support.js";

const CARD = card(
  "position:absolute;left:90px;top:50px;width:220px;height:170px;--frost-blur:3px;--frost-tint:#0002",
);

const numbered = (number, width, height) =>
  Pixels.paint(width, height, (x, y) => [
    (number * 70) % 256,
    (x + number * 40) % 32 < 16 ? 60 : 200,
    (255 * y) / height,
  ]).png();

function logFallbacks() {
  window.fallbacks = [];
  addEventListener(
    "frost-rendererchange",
    ({ detail }) => detail.reason && fallbacks.push(detail.reason),
    true,
  );
}

async function open(t, head, backdrop, start, files) {
  const opened = await openWithLibraries(t, head + stage(backdrop + CARD), {
    files,
    init: `(${countUploads})(); (${logFallbacks})()`,
  });
  await opened.page.evaluate(start);
  await opened.page.waitForFunction(() => card.renderer === "webgl2");
  await change(opened.page, () => fallbacks.splice(0));
  return opened;
}

async function assertWebGlLikeCss(page, what) {
  assert.deepEqual([await renderers(page), await page.evaluate(() => fallbacks)], [["webgl2"], []], what);
  await assertLikeCss(page, what, { share: 0.004 });
  await page.evaluate(() => fallbacks.splice(0));
}

const SWIPER = `<link rel="stylesheet" href="/libraries/swiper/swiper-bundle.css">
  <script src="/libraries/swiper/swiper-bundle.js"></script>
  <style>.swiper { position: absolute } .swiper-slide img { width: 100%; height: 100%; object-fit: cover }</style>`;
const SLIDES = Array.from({ length: 50 }, (_, i) => `/slide${i}.png`);

for (const effect of ["slide", "fade"]) {
  test(`Swiper's ${effect} keeps WebGL glass, and the memory of two slides`, async (t) => {
    const slides = SLIDES.map((name) => `<div class="swiper-slide"><img src="${name}" alt=""></div>`).join(
      "",
    );
    const { page, errors } = await open(
      t,
      SWIPER,
      `<div slot="backdrop" class="swiper"><div class="swiper-wrapper">${slides}</div></div>`,
      `void (window.swiper = new Swiper(".swiper", { effect: "${effect}" }))`,
      Object.fromEntries(SLIDES.map((name, i) => [name, numbered(i, 100, 75)])),
    );
    const holdAt = (share) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = share * 1e6;
      }
    };
    await page.evaluate(async () => {
      swiper.slideNext(1e6);
      for (const animation of document.getAnimations()) animation.currentTime = 1e5;
      for (const frames = stage.stats.frames; stage.stats.frames < frames + 2; ) await nextFrame();
    });
    const before = await page.evaluate(() => ({ uploads, ...stage.stats }));
    await change(page, holdAt, 0.3);
    assert.equal(await page.evaluate(() => uploads), before.uploads, "a moving slide was uploaded again");
    await assertWebGlLikeCss(page, "between two slides");

    const most = await page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      let bytes = 0;
      for (let slide = 4; slide < 50; slide += 3) {
        swiper.slideTo(slide, 0);
        await nextFrame();
        bytes = Math.max(bytes, stage.stats.backdropBytes);
      }
      return bytes;
    });
    assert.ok(most <= before.backdropBytes, `${most} bytes, from ${before.backdropBytes}`);
    await idle(page);
    await assertWebGlLikeCss(page, "the last slide");
    assert.deepEqual(errors, []);
  });
}

const LEAFLET = `<link rel="stylesheet" href="/libraries/leaflet/dist/leaflet.css">
  <script src="/libraries/leaflet/dist/leaflet.js"></script>`;
const TILES = {
  "/tile.png": ({ query: { x, y } }, response) =>
    response.type("png").send(numbered(x * 3 + Number(y), 64, 64)),
};
const TILE_LAYERS = {
  image: `L.tileLayer("/tile.png?x={x}&y={y}&z={z}", { tileSize: 128 })`,
  canvas: `Object.assign(L.gridLayer({ tileSize: 128 }), {
    createTile({ x, y }) {
      const tile = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
      const context = tile.getContext("2d");
      context.fillStyle = "hsl(" + (x * 70 + y * 150) + " 80% 50%)";
      context.fillRect(4, 4, 120, 120);
      return tile;
    },
  })`,
};

for (const [kind, tiles] of Object.entries(TILE_LAYERS)) {
  test(`Leaflet's ${kind} tiles keep WebGL glass through a pan and a zoom, under a marker`, async (t) => {
    const { page, errors } = await open(
      t,
      LEAFLET,
      '<div slot="backdrop" id="map" style="position:absolute"></div>',
      `window.map = L.map("map").setView([0, 0], 9);
      window.tiles = ${tiles}.addTo(map);
      window.settled = async () => {
        do await nextFrame();
        while (tiles.isLoading() || $$(".leaflet-tile").some(({ style }) => style.opacity < 1) || $(".leaflet-zoom-anim"));
      };
      L.marker([0, 0]).addTo(map).bindTooltip("Harbour", { permanent: true });
      settled()`,
      TILES,
    );
    await assertWebGlLikeCss(page, "at rest");

    const bytes = await page.evaluate(async () => {
      const sizes = [];
      for (let step = 0; step < 8; step++) {
        await new Promise((resolve) => map.once("moveend", resolve).panBy([256, 0], { duration: 0.05 }));
        await settled();
        sizes.push(stage.stats.backdropBytes);
      }
      return sizes;
    });
    assert.ok(bytes.at(-1) <= bytes[1], `${bytes}`);
    await page.evaluate(() => new Promise((resolve) => map.once("zoomend", resolve).zoomIn()).then(settled));
    await idle(page);
    await assertWebGlLikeCss(page, "after a pan and a zoom");
    assert.deepEqual(errors, []);
  });
}

test("MapLibre's marker is frosted where it lies, and the card keeps its glass", async (t) => {
  const { page, errors } = await open(
    t,
    '<link rel="stylesheet" href="/libraries/maplibre-gl/dist/maplibre-gl.css">',
    '<div slot="backdrop" id="map" style="position:absolute"></div>',
    async () => {
      const { Map: MapView, Marker } = await import("/libraries/maplibre-gl/dist/maplibre-gl.mjs");
      const sources = { land: { type: "raster", tiles: [`${origin}/tile.png?x={x}&y={y}`], tileSize: 128 } };
      const style = { version: 8, sources, layers: [{ id: "land", type: "raster", source: "land" }] };
      window.map = new MapView({ container: "map", style, zoom: 4, attributionControl: false });
      new Marker().setLngLat([-8, 0]).addTo(map);
      await map.once("idle");
    },
    TILES,
  );
  await change(page, () =>
    map
      .panBy([-150, -20], { duration: 100 })
      .once("idle")
      .then(() => {}),
  );
  assert.deepEqual([await renderers(page), await page.evaluate(() => fallbacks)], [["webgl2"], []]);
  await assertLikeCss(page, "over the marker", { share: 0.004 });
  assert.deepEqual(errors, []);
});

test("a transparent three.js canvas shows the gradient behind it", async (t) => {
  const { page, errors } = await open(
    t,
    "<style>frost-stage { background: repeating-linear-gradient(60deg, #f80 0 20px, #208 0 40px) }</style>",
    '<canvas slot="backdrop" width="400" height="300"></canvas>',
    async () => {
      const three = await import("/node_modules/three/build/three.module.js");
      const map = await new three.TextureLoader().loadAsync("/land.png");
      const box = new three.Mesh(new three.BoxGeometry(), new three.MeshBasicMaterial({ map }));
      box.rotation.set(0.5, 0.7, 0);
      box.position.z = -2.5;
      const renderer = new three.WebGLRenderer({ canvas: $("canvas"), alpha: true });
      renderer.render(new three.Scene().add(box), new three.PerspectiveCamera(50, 4 / 3));
    },
    { "/land.png": landscape(64, 64).png() },
  );
  assert.deepEqual(await renderers(page), ["webgl2"]);
  await assertLikeCss(page, "over the box and the gradient", { share: 0.004 });
  assert.deepEqual(errors, []);
});
