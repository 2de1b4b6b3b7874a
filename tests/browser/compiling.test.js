import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSame, change, IMAGE, openGlass, renderers, sharpness, stage } from "./support/glass.js";
import { frames, screenshot } from "./support/index.js";

/** A driver that compiles in parallel, and holds new programs in the set `stalled`. Time passes only by `skip`. */
function slowCompiler() {
  const COMPLETION_STATUS = 0x91b1;
  const prototype = WebGL2RenderingContext.prototype;
  const { getExtension, linkProgram, getProgramParameter, useProgram } = prototype;
  const isBusy = (program) => !!window.stalled?.has(program);
  Object.assign(window, { unused: new Set(), waits: 0, skip: 0 });
  performance.now = () => skip;
  Object.assign(prototype, {
    getExtension(name) {
      return name === "KHR_parallel_shader_compile" ? {} : getExtension.call(this, name);
    },
    linkProgram(program) {
      window.stalled?.add(program);
      unused.add(program);
      linkProgram.call(this, program);
    },
    getProgramParameter(program, name) {
      if (name === COMPLETION_STATUS) return !isBusy(program);
      waits += isBusy(program);
      return getProgramParameter.call(this, program, name);
    },
    useProgram(program) {
      waits += isBusy(program);
      unused.delete(program);
      useProgram.call(this, program);
    },
  });
}

test("no frame waits for a compiler, and every card has glass meanwhile", async (t) => {
  const first = '<frost-card preset="plain" style="left:10px"></frost-card>';
  const { page, errors } = await openGlass(t, stage(IMAGE + first, "", "height:100px"), {
    css: "frost-card { position: absolute; top: 20px; width: 80px; height: 60px; --frost-blur: 6px }",
    init: slowCompiler,
    viewport: { width: 300, height: 100 },
  });
  /** Gives the picture while the compiler works, having checked the cards' glass then and afterwards. */
  const stalled = async (what, edit, meanwhile, milliseconds = 0) => {
    await page.evaluate(`stalled = new Set(); (${edit})()`);
    await frames(page, 3);
    await page.evaluate(`skip += ${milliseconds}`);
    await frames(page, 2);
    assert.deepEqual(await renderers(page), meanwhile, what);
    const picture = await screenshot(page);
    const framesBefore = await page.evaluate(() => stage.stats.frames);
    await change(page, "stalled = null");
    assert.ok((await page.evaluate(() => stage.stats.frames)) > framesBefore, `${what} was never drawn`);
    assert.deepEqual(new Set(await renderers(page)), new Set(["webgl2"]), what);
    return picture;
  };
  const isFrosted = (picture, x) => sharpness(picture.crop({ x, y: 35, width: 20, height: 30 })) < 10;
  const both = ["webgl2", "webgl2"];

  // The programs for a stack are compiled ahead.
  await page.waitForFunction(() => unused.size > 0);
  await change(page, () => {
    window.stalled = new Set();
    stage.insertAdjacentHTML("beforeend", '<div slot="backdrop" style="width:5px;background:#f008"></div>');
    stage.append(Object.assign(card.cloneNode(), { x: 100 }));
  });
  assert.deepEqual([await renderers(page), await page.evaluate(() => stalled.size)], [both, 0]);

  const overlapping = await stalled("an overlap", () => Object.assign(card, { x: 60 }), both);
  assert.deepEqual(
    [40, 80, 160].map((x) => isFrosted(overlapping, x)),
    [false, true, true],
  );

  const plain = await screenshot(page);
  const held = await stalled("a new preset", () => Object.assign(card, { preset: "frosted" }), both);
  assertSame(held, plain, 0, "the old look and the one that stands in");

  const addCard = () =>
    stage.insertAdjacentHTML(
      "afterbegin",
      '<frost-card preset="liquid" style="left:210px;--frost-blur:9px">A',
    );
  const added = await stalled("a new card", addCard, ["pending", ...both]);
  assert.ok(isFrosted(added, 240));
  const below = { x: 230, y: 82, width: 40, height: 10 };
  assertSame(added.crop(below), plain.crop(below), 0, "where the placeholder would cast a shadow");

  const turnInk = () => Object.assign(stage.style, { color: "white" });
  await stalled("a slow change of ink", turnInk, ["css", "css", "css"], 1000);

  const removeOthers = () => {
    for (const each of $$("frost-card").slice(1)) each.remove();
  };
  assert.ok(!isFrosted(await stalled("fewer looks", removeOthers, ["webgl2"]), 80));
  assert.deepEqual([await page.evaluate(() => waits), errors], [0, []]);
});
