import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CARD,
  cornerOf,
  drag,
  eventsOf,
  layoutOf,
  offsetOf,
  openCards,
  stage,
  TWO_CARDS,
} from "./support/drag.js";
import { idle } from "./support/index.js";

test("x, y and z are honoured before upgrade, as attributes or properties, and fire no event", async (t) => {
  const body = `${stage('<frost-card id="a" x="30" y="40.25" z="2"></frost-card><frost-card id="b"></frost-card>')}
    <script>Object.assign(b, { x: -140, y: 40, z: 1, movable: true })</script>`;
  const { page } = await openCards(t, body);
  assert.deepEqual(await layoutOf(page), { x: 30, y: 40.25, z: 2 });
  assert.deepEqual(
    [await cornerOf(page), await cornerOf(page, "b")],
    [
      [50, 60],
      [60, 60],
    ],
  );
  assert.equal(await page.evaluate(() => document.elementFromPoint(100, 100).id), "a");
  await page.evaluate(() => {
    a.removeAttribute("x");
    b.z = 3;
  });
  assert.deepEqual(await cornerOf(page), [20, 60]);
  assert.equal(await page.evaluate(() => document.elementFromPoint(100, 100).id), "b");
  assert.deepEqual(await eventsOf(page), []);
});

test("a bad value gives the default or the nearest limit, and one warning", async (t) => {
  const { page, warnings } = await openCards(
    t,
    stage('<frost-card id="a" x=" 30px " y="far" z="-2"></frost-card>'),
  );
  assert.deepEqual(await layoutOf(page), { x: 30, y: 0, z: 0 });
  await page.evaluate(() => {
    for (const y of ["far", Number.NaN, Number.NaN, 1e300]) a.y = y;
  });
  assert.deepEqual(await offsetOf(page), [30, 1e6]);
  assert.deepEqual(await cornerOf(page), [50, 220]);
  assert.equal(warnings.length, 4, warnings.join("\n"));
  assert.match(warnings[0], /\by\b.*far.*-1000000 to 1000000/);
});

test("a smaller stage keeps a card in view, and gives it back its place", async (t) => {
  const { page } = await openCards(t, stage('<frost-card id="a" movable x="250" y="150"></frost-card>'));
  const resize = (css) =>
    page.locator("frost-stage").evaluate((element, text) => element.setAttribute("style", text), css);
  await resize("width: 200px; height: 120px");
  assert.deepEqual(await cornerOf(page), [100, 40]);
  assert.deepEqual(await offsetOf(page), [250, 150]);
  await resize("display: none");
  await resize("");
  assert.deepEqual(await cornerOf(page), [270, 170]);
  assert.deepEqual(await eventsOf(page), []);

  await resize("width: 200px");
  await cornerOf(page);
  await drag(page, [150, 200], [120, 200]);
  assert.deepEqual(await offsetOf(page), [50, 150]);
});

test("a card that is held in view follows its layout, and the page can still slide it off stage", async (t) => {
  const { page } = await openCards(t, stage('<frost-card id="a" x="500" y="10"></frost-card>'));
  const restyle = async (css) => {
    await page.evaluate((text) => a.setAttribute("style", text), css);
    await idle(page);
    return cornerOf(page);
  };
  assert.deepEqual(await restyle("left: -300px"), [200, 30]);
  assert.deepEqual(await restyle("translate: -50%"), [300, 30]);
  assert.deepEqual(await restyle("transform: translateX(200%)"), [450, 30]);
});

test("the page's own translate, transform and transitions keep working", async (t) => {
  const head = "<style>#a { translate: 50% 0; transform: translateY(10px); transition: all 100s }</style>";
  const { page } = await openCards(t, stage(CARD), { head });
  await drag(page, [100, 60], [130, 120]);
  assert.deepEqual(await cornerOf(page), [100, 90]);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    a.style.cssText = "transition: none; translate: none";
  });
  assert.deepEqual(await cornerOf(page), [50, 90]);
});

test("a listener can snap a moving card to a grid, and a copy of the markup restores the layout", async (t) => {
  const { page } = await openCards(t, stage(TWO_CARDS));
  await page.evaluate(() =>
    a.addEventListener("frost-move", ({ detail }) => {
      a.x = Math.round(detail.x / 50) * 50;
    }),
  );
  await drag(page, [50, 50], [212, 80]);
  await page.evaluate(() => document.body.setHTMLUnsafe(document.body.innerHTML));
  assert.deepEqual(await cornerOf(page), [170, 50]);
  assert.equal(await page.evaluate(() => document.elementFromPoint(230, 70).id), "a");
});

test("a fixed card stays in the window, in a stage or not, and one in the flow scrolls away", async (t) => {
  const fixed = (id) => `<frost-card id="${id}" movable x="50" y="900" style="position: fixed"></frost-card>`;
  const inFlow = '<frost-card id="c" movable y="900"></frost-card>';
  const { page } = await openCards(t, stage(fixed("a"), "height: 2000px") + fixed("b") + inFlow);
  const tops = async () =>
    (await Promise.all(["a", "b", "c"].map((id) => cornerOf(page, id)))).map(([, y]) => y);
  assert.deepEqual(await tops(), [220, 220, 920]);
  await page.setViewportSize({ width: 400, height: 200 });
  await idle(page);
  assert.deepEqual(await tops(), [120, 120, 920]);
  assert.deepEqual(await offsetOf(page, "b"), [50, 900]);
});
