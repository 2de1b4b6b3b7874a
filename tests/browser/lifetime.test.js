import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertSame,
  BOX,
  card,
  change,
  colorAt,
  IMAGE,
  imageOf,
  openGlass,
  stage,
  untilRenderer,
} from "./support/glass.js";
import { assertColor, frames, idle, screenshot } from "./support/index.js";

const TINTED = "--frost-tint:#f0f;";

function countContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  const contexts = new Set();
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    const memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    window.heapBytes = () => memory.buffer.byteLength;
    return instance;
  };
  window.liveTextures = 0;
  const { createTexture, deleteTexture } = WebGL2RenderingContext.prototype;
  Object.assign(WebGL2RenderingContext.prototype, {
    createTexture() {
      liveTextures++;
      return createTexture.call(this);
    },
    deleteTexture(texture) {
      liveTextures--;
      deleteTexture.call(this, texture);
    },
  });
  window.liveContexts = () => {
    for (const gl of contexts) if (gl.isContextLost()) contexts.delete(gl);
    return contexts.size;
  };
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind === "webgl2") contexts.add(context);
    return context;
  };
}

async function work(page) {
  const read = () => page.evaluate(() => [stage.stats.frames, frameCallbacks]);
  const before = await read();
  await frames(page, 5);
  return (await read()).map((count, index) => count - before[index]);
}

test("a still stage does nothing, even with a spinner in a card", async (t) => {
  const spinner = '<i style="display:block;animation:spin 1s infinite">/</i>';
  const { page } = await openGlass(t, stage(IMAGE + card(BOX, spinner, 'ink="auto" movable')), {
    css: "@keyframes spin { to { rotate: 1turn } }",
  });
  await page.evaluate(() => card.measureContrast());
  // The ink is measured behind a fence, whose answer may come after any number of quiet frames.
  let done = await work(page);
  for (let tries = 0; tries < 10 && done.some(Boolean); tries++) done = await work(page);
  assert.deepEqual(done, [0, 0]);
});

test("the scene runs only on screen, unpaused and with motion allowed, and reads no card", async (t) => {
  const body = `${stage(card("width:50px"), "scene", "width:96px;height:64px")}<div style="height:2000px"></div>`;
  const { page } = await openGlass(t, body, { rest: false });
  await frames(page, 8);
  await page.evaluate(() => {
    window.reads = 0;
    window.getComputedStyle = new Proxy(getComputedStyle, {
      apply: (read, _, args) => ++reads && read(...args),
    });
    card.getBoundingClientRect = () => ++reads && Element.prototype.getBoundingClientRect.call(card);
  });
  assert.ok((await work(page))[0] >= 4);
  assert.equal(await page.evaluate(() => reads), 0);

  const stops = {
    paused: (on) => page.evaluate((paused) => stage.toggleAttribute("paused", paused), on),
    "off screen": (on) => page.evaluate((y) => scrollTo(0, y), on ? 1500 : 0),
    "hidden tab": (on) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, on),
    "reduced motion": (on) => page.emulateMedia({ reducedMotion: on ? "reduce" : "no-preference" }),
  };
  for (const [name, stop] of Object.entries(stops)) {
    await stop(true);
    await idle(page);
    assert.deepEqual(await work(page), [0, 0], name);
    await stop(false);
    await page.waitForFunction(
      (drawn) => stage.stats.frames > drawn + 2,
      await page.evaluate(() => stage.stats.frames),
    );
  }
});

test("40 stages all show glass with 8 contexts, visible ones first, and the page's own survives", async (t) => {
  const small = (more) =>
    stage(imageOf("black") + card(`${TINTED}height:50px`), "", `width:50px;float:left;${more}`);
  const own = '<script>window.own = document.createElement("canvas").getContext("webgl2")</script>';
  const body = `${own}${small("").repeat(39)}${small("margin-top:2000px;clear:both")}`;
  const { page } = await openGlass(t, body, { init: countContexts });
  const picture = await screenshot(page);
  for (let i = 0; i < 39; i++) assertColor(picture.at((i % 8) * 50 + 25, (i >> 3) * 50 + 25), [255, 0, 255]);
  assert.equal(await page.evaluate(() => changes.filter((reason) => reason === "context-limit").length), 31);
  await page.evaluate(() => scrollTo(0, 9999));
  await untilRenderer(page, "webgl2", "frost-stage:last-of-type");
  assert.deepEqual(await page.evaluate(() => [liveContexts(), own.isContextLost()]), [9, false]);
});

test("200 mounts, most of them cut short, leave nothing behind", async (t) => {
  const { page, context, errors } = await openGlass(t, "", { init: countContexts });
  const session = await context.newCDPSession(page);
  const mount = (count) =>
    page.evaluate(
      async ([html, times]) => {
        window.gone ??= [];
        for (let i = 0; i < times; i++) {
          document.body.innerHTML = html;
          gone.push(new WeakRef(stage), new WeakRef(card));
          if (i % 40 === 0) await stage.ready;
          else if (i % 10 === 0) await nextFrame();
          else await Promise.resolve();
          stage.remove();
        }
      },
      [stage(IMAGE + card("", "Text", 'movable x="4"'), "", "width:64px;height:64px"), count],
    );
  const residue = async () => {
    // Counting also lets go of the lost contexts, which would keep their stages alive.
    await change(page, () => liveContexts());
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { jsEventListeners } = await session.send("Memory.getDOMCounters");
    return [
      jsEventListeners,
      ...(await page.evaluate(() => [liveContexts(), gone.filter((ref) => ref.deref()).length])),
    ];
  };
  await mount(1);
  const before = await residue();
  const heapBefore = await page.evaluate(() => heapBytes());
  await mount(200);
  const after = await residue();
  assert.ok(after[0] <= before[0] && after[1] === 0 && after[2] <= 2, `${before} became ${after}`);
  assert.deepEqual(await page.evaluate(() => [heapBytes(), liveTextures]), [heapBefore, 0]);
  assert.deepEqual(errors, []);
});

test("a stage outlives its neighbour, a move, a second import and a shadow root", async (t) => {
  const { page, errors } = await openGlass(
    t,
    stage(IMAGE + card(BOX, "Text", 'x="9"')) + stage(IMAGE + card()),
    {
      init: countContexts,
    },
  );
  const before = await screenshot(page);
  await change(page, async () => {
    $$("frost-stage")[1].remove();
    await import("/frostpane.js?again");
    window.moved = stage;
    window.canvas = stage.shadowRoot.querySelector("canvas");
    const shadow = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
    shadow.append(moved);
    // The card now reaches its stage through a slot.
    shadow.host.append(moved.querySelector("frost-card"));
    moved.append(document.createElement("slot"));
    moved.invalidate();
  });
  await untilRenderer(page, "webgl2");
  assertSame(await screenshot(page), before, 0);
  assert.deepEqual(await page.evaluate(() => [canvas.isConnected, liveContexts(), card.x]), [true, 1, 9]);
  assert.deepEqual(errors, []);
});

test("a card leaves no glass behind, and finds a new stage", async (t) => {
  const { page } = await openGlass(
    t,
    stage(imageOf("black") + card(`${TINTED}height:99px`), "", "height:150px") +
      stage(imageOf("black"), "", "height:150px"),
  );
  await change(page, () => $$("frost-stage")[1].append(card));
  assertColor(await colorAt(page, 200, 50), [0, 0, 0]);
  assertColor(await colorAt(page, 200, 200), [255, 0, 255]);
  assert.equal(await page.evaluate(() => card.renderer), "webgl2");
});

test("a stage keeps its styles and its glass in another document, and back", async (t) => {
  const body = `${stage(imageOf("black") + card(`${TINTED}height:99px`), "", "height:150px")}
    <iframe style="border:0;width:400px"></iframe>`;
  const { page, errors } = await openGlass(t, body);
  const expected = await colorAt(page, 200, 50);
  await page.evaluate(() => {
    window.moved = stage;
  });
  for (const inFrame of [true, false]) {
    await change(
      page,
      (inside) => (inside ? $("iframe").contentDocument : document).body.prepend(moved),
      inFrame,
    );
    await page.waitForFunction(() => moved.querySelector("frost-card").renderer === "webgl2");
    await idle(page);
    assertColor(await colorAt(page, 200, 50), expected);
  }
  assert.deepEqual(errors, []);
});
