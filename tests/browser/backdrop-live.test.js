import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertSame,
  BOX,
  card,
  change,
  colorAt,
  FILES,
  openGlass,
  renderers,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, frames, idle, screenshot, serveFor } from "./support/index.js";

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

for (const painter of ["paint2d", "paintGl"]) {
  test(`${painter} in every frame: the glass has each frame before it is shown, with no stream`, async (t) => {
    const { page } = await openGlass(t, stage(CANVAS + SHADED), { init: definePainters });
    await page.evaluate((name) => untilDrawn(() => window[name]($("canvas"), [9, 99, 9])), painter);
    await assertShades(page, [9, 99, 9]);
    const seen = await page.evaluate(
      async ([name, last]) => {
        const canvas = $("canvas");
        const tracks = [];
        const { stop } = MediaStreamTrack.prototype;
        MediaStreamTrack.prototype.stop = function () {
          tracks.push(this);
          stop.call(this);
        };
        let late = 0;
        for (let level = 0; level < 12; level++) {
          await nextFrame();
          const before = stage.stats.frames;
          window[name](canvas, level < 11 ? [level * 9, 9, 9] : last);
          // Resize observers run last before the paint.
          await new Promise((resolve) => {
            const observer = new ResizeObserver(() => resolve(observer.disconnect()));
            observer.observe(canvas);
          });
          if (stage.stats.frames === before) late++;
        }
        return { late, stopped: tracks.length };
      },
      [painter, BLUE],
    );
    assert.deepEqual(seen, { late: 0, stopped: 1 });
    await assertShades(page, BLUE);

    // Painting that goes round the context's own methods still arrives, by the stream.
    await page.evaluate(
      (color) =>
        untilDrawn(() => {
          const [flat, gl] = ["2d", "webgl2"].map((kind) => $("canvas").getContext(kind));
          if (flat) flat.fillStyle = `rgb(${color})`;
          gl?.clearColor(...color.map((level) => level / 255), 1);
          if (flat) CanvasRenderingContext2D.prototype.fillRect.call(flat, 0, 0, 999, 999);
          else WebGL2RenderingContext.prototype.clear.call(gl, gl.COLOR_BUFFER_BIT);
        }),
      GREEN,
    );
    await assertShades(page, GREEN);
  });
}

test("a draw into the page's own framebuffer does not blank the glass", async (t) => {
  const { page } = await openGlass(t, stage(CANVAS + SHADED), { init: definePainters });
  await page.evaluate((color) => untilDrawn(() => paintGl($("canvas"), color)), RED);
  await assertShades(page, RED);
  await change(page, () => {
    const gl = $("canvas").getContext("webgl2");
    gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 4, 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    const picking = gl.getParameter(gl.RENDERBUFFER_BINDING);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, picking);
    gl.clear(gl.COLOR_BUFFER_BIT);
  });
  await assertShades(page, RED);
});

test("a canvas that is later painted with media from another origin turns to CSS glass", async (t) => {
  const other = await serveFor(t, { files: FILES });
  const body = `${stage(CANVAS + SHADED)}<script>paint2d($("canvas"), [${RED}])</script>`;
  const { page, errors } = await openGlass(t, body, { init: definePainters });
  await assertShades(page, RED);
  await page.evaluate(async (src) => {
    const tile = Object.assign(new Image(), { src });
    await tile.decode();
    for (let frame = 0; frame < 5; frame++) {
      $("canvas").getContext("2d").drawImage(tile, 0, 0, 99, 99);
      await nextFrame();
    }
  }, `${other.origin}/green.png`);
  await untilRenderer(page, "css");
  assert.equal(await page.evaluate(() => changes.at(-1)), "cross-origin");
  assertColor(await colorAt(page, 200, 150), [15, 100, 15], 3);
  assert.deepEqual(errors, []);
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

test("a WebGL canvas is the right way up in the glass, with or without alpha or a preserved buffer", async (t) => {
  for (const options of [
    {},
    { alpha: false },
    { preserveDrawingBuffer: true },
    { premultipliedAlpha: false },
  ]) {
    const { page } = await openGlass(t, stage(CANVAS + card(`${BOX}--frost-blur:2px`)), {
      init: definePainters,
    });
    await change(
      page,
      async ([attributes, top, bottom]) => {
        const gl = $("canvas").getContext("webgl2", attributes);
        for (let frame = 0; frame < 6 || card.renderer !== "webgl2"; frame++) {
          await nextFrame();
          gl.disable(gl.SCISSOR_TEST);
          paintGl($("canvas"), top);
          gl.enable(gl.SCISSOR_TEST);
          gl.scissor(0, 0, 64, 24);
          paintGl($("canvas"), bottom);
        }
      },
      [options, RED, BLUE],
    );
    assertColor(await colorAt(page, 200, 110), RED, 3);
    assertColor(await colorAt(page, 200, 190), BLUE, 3);
  }
});
