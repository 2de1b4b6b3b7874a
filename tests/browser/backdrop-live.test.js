import assert from "node:assert/strict";
import { test } from "node:test";
import { BOX, card, change, colorAt, openGlass, stage, untilRenderer } from "./support/glass.js";
import { assertColor, frames, idle, serveFor } from "./support/index.js";

const CANVAS = '<canvas slot="backdrop" width="64" height="48"></canvas>';
// Half of the backdrop's colour: neither the bare backdrop nor blank glass passes for it.
const SHADED = card(`${BOX}--frost-tint:rgb(0 0 0 / 0.5)`);
const half = (color) => color.map((level) => level / 2);
const [RED, GREEN, BLUE] = [
  [200, 40, 40],
  [40, 200, 40],
  [40, 40, 200],
];

function definePainters() {
  window.paint2d = (canvas, color) => {
    const context = canvas.getContext("2d");
    context.fillStyle = `rgb(${color})`;
    context.fillRect(0, 0, 999, 999);
  };
  window.paintGl = (canvas, color) => {
    const gl = canvas.getContext("webgl2");
    gl.clearColor(...color.map((level) => level / 255), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };
  window.untilDrawn = async (paint) => {
    const before = stage.stats.frames;
    paint();
    while (stage.stats.frames === before) await nextFrame();
  };
}

async function assertShades(page, color) {
  await untilRenderer(page, "webgl2");
  assertColor(await colorAt(page, 200, 150), half(color), 3);
}

async function assertAtRest(page) {
  await idle(page);
  const read = () => page.evaluate(() => [stage.stats.frames, frameCallbacks]);
  const before = await read();
  await frames(page, 6);
  assert.deepEqual(await read(), before);
}

test("a 2D canvas is followed as it is painted and resized, and costs nothing between", async (t) => {
  const body = `${stage(CANVAS + SHADED)}<script>paint2d($("canvas"), [${RED}])</script>`;
  const { page } = await openGlass(t, body, { init: definePainters });
  await assertShades(page, RED);
  await page.evaluate(
    (color) => untilDrawn(() => paint2d(Object.assign($("canvas"), { width: 99 }), color)),
    GREEN,
  );
  await assertShades(page, GREEN);
  await assertAtRest(page);
});

test("a WebGL canvas in wrappers, drawn on demand, is followed and never blank", async (t) => {
  const map = '<div slot="backdrop"><div><canvas width="64" height="48"></canvas></div></div>';
  const { page } = await openGlass(t, stage(map + SHADED), { init: definePainters });
  for (const color of [RED, BLUE]) {
    await page.evaluate((next) => untilDrawn(() => paintGl($("canvas"), next)), color);
    await assertShades(page, color);
  }
  await change(page, () => stage.invalidate());
  await assertShades(page, BLUE);
  await assertAtRest(page);
  assert.equal(await page.evaluate(() => document.elementFromPoint(20, 20).localName), "canvas");
});

test("a WebGL canvas whose only frame came before the script gets CSS glass", async (t) => {
  const body = `${stage(CANVAS + SHADED)}<script>paintGl($("canvas"), [${RED}])</script>`;
  const { page } = await openGlass(t, body, { init: definePainters, script: false, rest: false });
  await frames(page, 3);
  await change(page, () => import("/frostpane.js").then(() => {}));
  assertColor(await colorAt(page, 200, 150), half(RED), 3);
});

test("update=manual takes a canvas's pixels during invalidate(), and at no other time", async (t) => {
  const { page } = await openGlass(t, stage(CANVAS + SHADED, 'update="manual"'), { init: definePainters });
  for (const color of [RED, GREEN]) {
    await page.evaluate((next) => {
      paintGl($("canvas"), next);
      stage.invalidate();
      paintGl($("canvas"), [9, 9, 9]);
    }, color);
    await assertShades(page, color);
  }
  await change(page, (color) => paintGl($("canvas"), color), BLUE);
  await assertShades(page, GREEN);
});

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

test("a 2D canvas that is painted in every frame is polled, and rests on its last picture", async (t) => {
  const { page } = await openGlass(
    t,
    `${stage(CANVAS + SHADED)}<script>paint2d($("canvas"), [${RED}])</script>`,
    {
      init: definePainters,
    },
  );
  await page.evaluate(async (color) => {
    const canvas = $("canvas");
    let reopened = 0;
    canvas.captureStream = () => ++reopened && HTMLCanvasElement.prototype.captureStream.call(canvas);
    for (let level = 0; reopened < 2; level++)
      await nextFrame().then(() => paint2d(canvas, [level % 256, 9, 9]));
    paint2d(canvas, color);
  }, BLUE);
  await assertShades(page, BLUE);
  await page.evaluate((color) => untilDrawn(() => paint2d($("canvas"), color)), GREEN);
  await assertShades(page, GREEN);
});
