import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CARD,
  cornerOf,
  drag,
  eventsOf,
  hold,
  layoutOf,
  offsetOf,
  openCards,
  stage,
  TWO_CARDS,
  touchscreen,
} from "./support/drag.js";

test("a drag moves the card, fires its events and no click, and leaves the page's markup alone", async (t) => {
  const { page } = await openCards(t, stage(TWO_CARDS));
  await drag(page, [50, 50], [110, 140]);
  assert.deepEqual(await cornerOf(page), [80, 110]);
  const event = (type, x, y) => ({ type: `frost-${type}`, id: "a", x, y, z: 1 });
  assert.deepEqual(await eventsOf(page), [
    event("movestart", 0, 0),
    event("move", 20, 30),
    event("move", 40, 60),
    event("move", 60, 90),
    event("moveend", 60, 90),
  ]);
  assert.equal(
    await page.locator("frost-stage").innerHTML(),
    '<frost-card id="a" movable="" z="1" x="60" y="90"></frost-card><frost-card id="b" movable=""></frost-card>',
  );
  await page.mouse.click(110, 150);
  assert.deepEqual((await eventsOf(page)).slice(5), [{ type: "click", id: "a" }]);
});

test("a card stays inside its stage's border, and takes up the pointer where it left it", async (t) => {
  const { page } = await openCards(
    t,
    stage(CARD, "width: 200px; height: 150px; margin: 50px; border: 10px solid"),
  );
  await hold(page, [100, 100], [399, 299]);
  assert.deepEqual(await cornerOf(page), [160, 130]);
  await page.mouse.move(0, 0);
  assert.deepEqual(await cornerOf(page), [60, 60]);
  await page.mouse.move(110, 120);
  assert.deepEqual(await offsetOf(page), [10, 20]);
});

test("a click or focus raises a card above the other movable ones, whatever their z-index, and says so", async (t) => {
  const { page } = await openCards(
    t,
    stage(`${CARD}<frost-card id="b" movable><input size="1"></frost-card>`),
    {
      head: "<style>#b { left: 80px; z-index: 7 }</style>",
    },
  );
  const onTop = () => page.evaluate(() => document.elementFromPoint(100, 80).id);
  await page.mouse.click(30, 80);
  assert.equal(await onTop(), "a");
  await page.mouse.click(30, 80);
  await page.focus("input");
  assert.equal(await onTop(), "b");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await onTop(), "a");
  const raised = (id, z) => ({ type: "frost-raise", id, x: 0, y: 0, z });
  assert.deepEqual(await eventsOf(page, "frost-raise"), [raised("a", 1), raised("b", 2), raised("a", 3)]);
});

test("no number of raises lifts a card over the page's header, and cards that overlap keep their order", async (t) => {
  const pair = (column) =>
    `<frost-card movable style="left: ${column * 40}px; width: 36px"></frost-card>`.repeat(2);
  const header =
    '<frost-card id="header" style="top: 0; width: 400px; height: 40px; z-index: 10"></frost-card>';
  const { page } = await openCards(t, stage(header + [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(pair).join("")));
  const onTop = await page.evaluate(async () => {
    const cards = [...document.querySelectorAll("[movable]")];
    for (const card of [...cards, ...cards.toReversed()]) card.focus();
    await nextFrame();
    const at = (y) => (_, column) => document.elementFromPoint(column * 40 + 25, y);
    return [80, 30].map((y) =>
      Array.from({ length: 10 }, at(y)).map((card) => card.id || cards.indexOf(card)),
    );
  });
  assert.deepEqual(onTop, [[0, 2, 4, 6, 8, 10, 12, 14, 16, 18], Array(10).fill("header")]);
});

test("only a page with a movable card downloads the gestures, and a drag made meanwhile is not lost", async (t) => {
  const { page, server } = await openCards(t, stage('<frost-card id="a" x="10"></frost-card>'), {
    mounts: { "/": "dist/split" },
  });
  const downloads = () => server.requests.filter((address) => address.includes("gestures"));
  assert.deepEqual([await cornerOf(page), downloads()], [[30, 20], []]);

  const held = new Promise((resolve) => page.route("**/gestures*", resolve));
  await page.evaluate(() => a.toggleAttribute("movable"));
  await drag(page, [50, 50], [110, 140]);
  assert.deepEqual(await offsetOf(page), [10, 0]);
  await (await held).continue();
  await page.waitForFunction(() => seen.at(-1).type === "frost-moveend");
  assert.deepEqual(await offsetOf(page), [70, 90]);
});

test("only a movable card moves, by the main button, and the page can refuse", async (t) => {
  const { page } = await openCards(t, stage(TWO_CARDS));
  await page.mouse.move(50, 50);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(80, 80);
  await page.mouse.up({ button: "middle" });
  await page.evaluate(() => {
    a.addEventListener("frost-movestart", (event) => event.preventDefault());
    b.movable = false;
  });
  await drag(page, [50, 50], [150, 200]);
  await drag(page, [250, 50], [250, 200]);
  for (const id of ["a", "b"]) assert.deepEqual(await layoutOf(page, id), { x: 0, y: 0, z: 0 });
  assert.equal((await eventsOf(page, "frost-movestart")).length, 1);
  assert.deepEqual(await eventsOf(page, "frost-moveend"), []);
});

test("Escape puts the card back, without a click and without closing the dialog around it", async (t) => {
  const { page } = await openCards(
    t,
    `<dialog style="inset: 0; margin: 0; padding: 0; border: 0; overflow: visible">${CARD}</dialog>`,
  );
  await page.evaluate(() => document.querySelector("dialog").showModal());
  await hold(page, [50, 50], [150, 150]);
  assert.deepEqual(await cornerOf(page), [120, 120]);
  await page.keyboard.press("Escape");
  await page.mouse.move(60, 60);
  await page.mouse.up();
  assert.deepEqual(await cornerOf(page), [20, 20]);
  assert.deepEqual((await eventsOf(page)).at(-1), { type: "frost-moveend", id: "a", x: 0, y: 0, z: 0 });
});

test("a move ends once when its card is removed or made fixed", async (t) => {
  const { page } = await openCards(t, stage(TWO_CARDS));
  await page.evaluate(() => {
    window.ends = [];
    for (const card of [a, b]) card.addEventListener("frost-moveend", ({ detail }) => ends.push(detail.y));
  });
  for (const [x, change] of [
    [50, () => a.remove()],
    [250, () => b.removeAttribute("movable")],
  ]) {
    await hold(page, [x, 50], [x, 110]);
    await page.evaluate(change);
    await page.mouse.move(x, 200);
    await page.mouse.up();
  }
  assert.deepEqual(await page.evaluate(() => ends), [60, 60]);
  assert.deepEqual(await cornerOf(page, "b"), [200, 80]);
});

test("two fingers move two cards, and a cancelled touch ends each move where it is", async (t) => {
  const { page } = await openCards(t, stage(TWO_CARDS), { hasTouch: true });
  const { send } = await touchscreen(page);
  await send("touchStart", [50, 50], [250, 50]);
  await send("touchMove", [80, 150], [300, 100]);
  await send("touchCancel");
  assert.deepEqual(
    [await offsetOf(page), await offsetOf(page, "b")],
    [
      [30, 100],
      [50, 50],
    ],
  );
  assert.deepEqual((await eventsOf(page, "frost-moveend")).map(({ id }) => id).sort(), ["a", "b"]);
});

test("the grabbed point stays under the pointer, and the card in its stage, under transforms and zoom", async (t) => {
  const { page } = await openCards(t, `<div id="wrapper" style="width: 400px">${stage(CARD)}</div>`);
  const styles = [
    "transform: scale(0.5)",
    "scale: 0.5 0.75",
    "zoom: 0.5",
    "rotate: 45deg; scale: 0.6",
    "scale: -1 1",
  ];
  for (const style of styles) {
    await page.evaluate((added) => {
      wrapper.style.cssText = `width: 400px; ${added}`;
      Object.assign(a, { x: 100, y: 80 });
    }, style);
    const [x, y] = await cornerOf(page);
    const { width, height } = await page.locator("#a").boundingBox();
    const grabbed = [Math.round(x + width / 2), Math.round(y + height / 2)];
    await hold(page, grabbed, [grabbed[0] + 30, grabbed[1] + 21]);
    assert.deepEqual(await cornerOf(page), [x + 30, y + 21], style);
    await page.mouse.move(style.includes("-1") ? -900 : 200, 2000);
    await page.mouse.up();
    assert.equal((await offsetOf(page))[1], 200, style);
  }
});

test("the card stays under a still pointer while the page scrolls", async (t) => {
  const { page } = await openCards(t, stage(CARD, "height: 1000px"));
  await hold(page, [50, 50], [50, 110]);
  await page.evaluate(() => scrollTo(0, 200));
  assert.deepEqual(await cornerOf(page), [20, 80]);
  assert.deepEqual(await offsetOf(page), [0, 260]);
});

test("the innermost card takes a drag, and rides along with the outer one", async (t) => {
  const outer = `<frost-card id="b" movable style="left: 0; top: 0; width: 200px; height: 150px">${CARD}</frost-card>`;
  const { page } = await openCards(t, stage(outer));
  await drag(page, [50, 50], [80, 50]);
  await drag(page, [20, 130], [20, 160]);
  assert.deepEqual(
    [await offsetOf(page), await offsetOf(page, "b")],
    [
      [30, 0],
      [0, 30],
    ],
  );
  assert.deepEqual(await cornerOf(page), [50, 50]);
});

test("a card with no stage moves within the viewport, and one in a scroller within what it scrolls", async (t) => {
  const scroller = `<div style="position: relative; height: 100px; overflow: auto"><div style="height: 900px"></div>
    <frost-card id="b" movable y="700"></frost-card></div>`;
  const { page } = await openCards(t, stage(scroller) + CARD);
  await drag(page, [50, 50], [900, 900]);
  assert.deepEqual(await cornerOf(page), [300, 220]);
  assert.deepEqual(await cornerOf(page, "b"), [200, 720]);
});

test("1,000 movable cards listen to the window only while one is pressed", async (t) => {
  const { page, context } = await openCards(t, stage(CARD));
  const session = await context.newCDPSession(page);
  const globalListeners = async () => {
    let count = 0;
    for (const expression of ["window", "document"]) {
      const { objectId } = (await session.send("Runtime.evaluate", { expression })).result;
      count += (await session.send("DOMDebugger.getEventListeners", { objectId })).listeners.length;
    }
    return count;
  };
  await drag(page, [50, 50], [50, 110]);
  await page.keyboard.press("Shift");
  const withOne = await globalListeners();
  await page.evaluate(() =>
    a.insertAdjacentHTML("beforebegin", "<frost-card movable hidden></frost-card>".repeat(999)),
  );
  await drag(page, [50, 110], [50, 170]);
  await page.keyboard.press("Shift");
  assert.deepEqual(await offsetOf(page), [0, 120]);
  assert.equal(await globalListeners(), withOne);
});
