import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertSame,
  card,
  change,
  colorAt,
  openGlass,
  renderers,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, screenshot, serveFor } from "./support/index.js";
import { assertAtRest, assertShades, BLUE, definePainters, GREEN, RED, SHADED } from "./support/live.js";

/** Red and then green, made by the browser's own encoder. */
async function recordFilm(page, colors) {
  const bytes = await page.evaluate(async (shots) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 48 });
    paint2d(canvas, shots[0]);
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
    const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
    recorder.start();
    for (const color of shots) {
      for (let frame = 0; frame < 20; frame++) await nextFrame().then(() => paint2d(canvas, color));
    }
    recorder.stop();
    return [...new Uint8Array(await (await recorded).data.arrayBuffer())];
  }, colors);
  return Buffer.from(bytes);
}

test("a video shows its poster, its frames as it plays and seeks, and rests when paused", async (t) => {
  const video = '<video slot="backdrop" muted poster="/white.png"></video>';
  const { page, warnings } = await openGlass(t, stage(video + SHADED), { init: definePainters });
  const assertMatches = async (channel) => {
    await untilRenderer(page, "webgl2");
    const bare = await colorAt(page, 20, 20);
    assert.ok(bare[channel] > 150, `the video shows ${bare}`);
    await assertShades(page, bare);
  };
  await assertShades(page, [255, 255, 255]);

  const film = await recordFilm(page, [RED, GREEN]);
  const until = (type, script, argument) =>
    page.evaluate(`new Promise((resolve) => {
      $("video").addEventListener("${type}", () => resolve(), { once: true });
      (${script})($("video"), ${JSON.stringify(argument)});
    })`);
  await until(
    "loadeddata",
    (video, bytes) => Object.assign(video, { src: URL.createObjectURL(new Blob([new Uint8Array(bytes)])) }),
    [...film],
  );
  await assertShades(page, [255, 255, 255]);
  await until("ended", (video) => video.play());
  await assertMatches(1);
  await until("seeked", (video) => Object.assign(video, { currentTime: 0 }));
  await assertMatches(0);
  await assertAtRest(page);

  // With no poster, a video that never plays, as when autoplay is refused, shows its first frame.
  await until("ended", (video) => video.play());
  await until("loadeddata", (video) => {
    video.removeAttribute("poster");
    video.load();
  });
  await assertMatches(0);

  const other = await serveFor(t, { files: { "/film.webm": film } });
  await until("ended", (video, src) => Object.assign(video, { src }).play(), `${other.origin}/film.webm`);
  await untilRenderer(page, "css");
  assert.equal(await page.evaluate(() => changes.at(-1)), "cross-origin");
  assert.equal(warnings.length, 1, warnings.join("\n"));
});

test("a stream is followed through a change of size, and controls letterbox it", async (t) => {
  const body = stage(
    `<video slot="backdrop" muted autoplay controls></video>${SHADED}`,
    "",
    "height:300px;background:#fff",
  );
  const { page } = await openGlass(t, body, { init: definePainters });
  const film = (width, color) =>
    page.evaluate(
      async ([size, fill]) => {
        window.camera ??= document.createElement("canvas");
        Object.assign(camera, { width: size, height: 48 });
        paint2d(camera, fill);
        $("video").srcObject ??= camera.captureStream();
        while ($("video").videoWidth !== size) await nextFrame().then(() => paint2d(camera, fill));
      },
      [width, color],
    );
  await film(64, RED);
  await assertShades(page, RED);
  await film(2, BLUE);
  await change(page, () => card.style.setProperty("--frost-blur", "1px"));
  assertColor(await colorAt(page, 120, 100), [128, 128, 128], 3);
  await assertShades(page, BLUE);
});

test("of a playing video only the part around the cards is uploaded, and the glass is the same", async (t) => {
  const small = card("position:absolute;left:250px;top:170px;width:80px;height:60px;--frost-blur:6px");
  const { page } = await openGlass(t, stage(`<video slot="backdrop" muted autoplay></video>${small}`));
  await page.evaluate(async () => {
    // A clock that stands still keeps the video "moving" however slow the machine.
    performance.now = () => 1;
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...values) {
      const source = values.at(-1);
      window.uploaded = source?.displayWidth ?? source?.videoWidth;
      texImage2D.apply(this, values);
    };
    const picture = Object.assign(new Image(), { src: "/a.png" });
    await picture.decode();
    const camera = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
    const context = camera.getContext("2d", { alpha: false });
    $("video").srcObject = camera.captureStream();
    while (!(window.uploaded < 400)) await nextFrame().then(() => context.drawImage(picture, 0, 0));
  });
  await untilRenderer(page, "webgl2");
  assert.equal(await page.evaluate(() => uploaded), 192);
  const part = await screenshot(page);
  await change(page, () => stage.snapshot());
  assert.equal(await page.evaluate(() => uploaded), 400);
  assertSame(part, await screenshot(page), 1);
});

test("a card over a video's controls or captions is CSS glass, which frosts them", async (t) => {
  const at = (top) => card(`position:absolute;left:20px;top:${top}px;width:80px;height:40px`);
  const video = '<video slot="backdrop" poster="/a.png" controls></video>';
  const { page } = await openGlass(t, stage(video + at(20) + at(170) + at(250)));
  assert.deepEqual(await renderers(page), ["webgl2", "webgl2", "css"]);
  await page.evaluate(() => {
    $("video").addTextTrack("captions").mode = "showing";
  });
  await untilRenderer(page, "css", "frost-card:nth-of-type(2)");
  assert.deepEqual(await renderers(page), ["webgl2", "css", "css"]);
});
