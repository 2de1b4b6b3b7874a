import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { difference, frames, idle, Pixels, screenshot } from "./support/index.js";
import { openInspected } from "./support/inspector.js";

const STAGE = { x: 400, y: 0, width: 256, height: 192 };
const viewport = { width: 660, height: 704 };

const card = (left, top, more = "") =>
  `<frost-card movable preset="plain" ${more}
     style="position:absolute; left:${left}px; top:${top}px; width:100px; height:70px; padding:0"></frost-card>`;
const stageOf = (content, attributes = "scene paused") =>
  `<frost-stage ${attributes} style="margin-left:400px; width:256px; height:192px">${content}</frost-stage>`;
const TWO_CARDS = stageOf(card(40, 30) + card(110, 60));

async function stagePixels(page) {
  await idle(page);
  return screenshot(page, { clip: STAGE });
}

test("every technique can be chosen, and shows in the stage's pixels", async (t) => {
  const { page, panel, errors, warnings } = await openInspected(t, TWO_CARDS, { viewport });
  await panel.click("Page: Grab");
  const ordinary = await stagePixels(page);
  const changeAfter = async (...clicks) => {
    await panel.click(...clicks);
    return difference(await stagePixels(page), ordinary).largest;
  };

  for (const way of ["ComputeScreenPos", "VPOS", "SV_POSITION"]) {
    assert.ok((await changeAfter(`Position: ${way}`)) <= 2, way);
  }
  assert.ok((await changeAfter("top row first")) > 30, "SV_POSITION reads a flipped grab upside down");
  assert.ok((await changeAfter("Position: ComputeGrabScreenPos")) <= 2, "ComputeGrabScreenPos does not");
  await panel.click("top row first");
  for (const option of ["Flipped projection", "checkerboard", "Pane in perspective"]) {
    assert.ok((await changeAfter(option)) > 30, option);
    await panel.click(option);
  }

  await panel.click("Names: Buffer");
  let earlier;
  for (const stage of ["Opaques", "Sky", "Transparents"]) {
    await panel.click(`After: ${stage}`);
    const now = await stagePixels(page);
    if (earlier) assert.ok(difference(now, earlier).largest > 10, stage);
    earlier = now;
  }
  assert.ok((await changeAfter("Names: None", "Grab: Shared")) > 3, "glass no longer sees glass");
  assert.equal(await page.evaluate(() => stage.grab), "shared");
  assert.deepEqual([...errors, ...warnings], []);
});

test("the plot measures the real kernel", async (t) => {
  const unlikeTheRest = `<frost-card data-fixed style="position:absolute; top:150px"></frost-card>`;
  const body = stageOf(unlikeTheRest + card(40, 30) + card(110, 60));
  const { page, panel } = await openInspected(t, body, { viewport });
  const assertSigma = async (expected) => {
    await page.waitForFunction(
      ([item, sigma]) => Math.abs(Number.parseFloat(item.textContent.split(": ")[1]) / sigma - 1) < 0.02,
      [await panel.item("Measured σ").elementHandle(), expected],
    );
    assert.ok((await panel.figure("Shift")) < 0.01 * expected);
  };
  await panel.click("Page: Blur");
  await panel.shows("Asked σ");
  assert.equal(await panel.figure("Asked σ"), 16);
  await assertSigma(16);
  await panel.click("Kernel: Cone", "Taps: Every offset");
  await assertSigma(9.08);
  await page.evaluate(() => Object.assign(stage, { iterations: 10, spread: 1 }));
  await panel.shows("Spread: 1.00");
  await assertSigma(73.24);
  await panel.click("Kernel: Separable");
  await assertSigma(6.4);
});

test("it pictures each pass the right way up, counts as the stage does, and then rests", async (t) => {
  const halves = Pixels.paint(256, 192, (_, y) => (y < 96 ? [255, 0, 0] : [0, 0, 255])).dataUrl();
  const body = stageOf(
    `<img slot="backdrop" src="${halves}">${card(80, 60)}`,
    `kernel="cone" iterations="2"`,
  );
  const { page, panel } = await openInspected(t, body, { viewport });
  const passes = (await panel.texts()).filter((text) => text.startsWith("Pass "));
  assert.equal(passes.filter((text) => text.endsWith("64 × 48")).length, 3, `${passes}`);
  const { x, y } = await panel.pointOn("Pass 1:");
  const shown = await screenshot(page);
  assert.deepEqual(shown.at(Math.round(x), Math.round(y) - 50).slice(0, 3), [255, 0, 0]);
  assert.deepEqual(shown.at(Math.round(x), Math.round(y) + 5).slice(0, 3), [0, 0, 255]);

  await page.evaluate(() => {
    stage.append(stage.lastElementChild.cloneNode());
    Object.assign(stage, { grab: "per-card", iterations: 10 });
  });
  await panel.shows(/^Pass \d+: grab/);
  await panel.click("Later passes");
  await panel.shows("Pass 25:");
  await page.evaluate(() => stage.lastElementChild.remove());
  await panel.shows("Pass 1:");

  await panel.click("Page: Cost");
  await idle(page);
  const before = await page.evaluate(() => stage.stats);
  await page.evaluate(() => stage.setAttribute("iterations", 5));
  await panel.shows("Blur passes: 6");
  const after = await page.evaluate(() => stage.stats);
  assert.equal(after.blurPasses - before.blurPasses, 6);
  assert.equal(await panel.figure("Grab and blur targets"), Number((after.textureBytes / 1e6).toFixed(2)));

  await idle(page);
  const callbacks = await page.evaluate(() => frameCallbacks);
  await frames(page, 30);
  assert.equal(await page.evaluate(() => frameCallbacks), callbacks);
});

test("it sets the material, adds and removes cards, and leaves cards their input", async (t) => {
  const body = stageOf(card(10, 110, `id="own"`) + card(150, 110, "data-fixed"));
  const { page, panel, errors } = await openInspected(t, body, { viewport });
  const shownCards = () => page.locator("frost-card:visible").count();
  await panel.click("Page: Glass", "Preset: Stained", "Bevel");
  assert.equal(await page.getAttribute("#own", "preset"), "stained");
  assert.equal(await page.evaluate(() => stage.style.getPropertyValue("--frost-bevel")), "50px");

  for (const [name, buffer] of [
    ["notes.png", Buffer.from("not an image")],
    ["green.png", Pixels.paint(2, 2, () => [0, 255, 0]).png()],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), panel.click("Stain…")]);
    await chooser.setFiles({ name, buffer, mimeType: "image/png" });
    await page.locator(name === "green.png" ? "#own[stain]" : "text=notes.png is not an image").waitFor();
  }

  await page.mouse.move(460, 150);
  await page.mouse.down();
  await page.mouse.move(480, 120, { steps: 2 });
  await frames(page, 2);
  assert.deepEqual(await page.evaluate(() => [own.x, own.y]), [20, -30]);
  await page.mouse.up();

  await panel.click("Add a card");
  assert.equal(await shownCards(), 3);
  await panel.click("Remove a card", "Remove a card", "Remove a card");
  assert.equal(await shownCards(), 1, "a fixed card stays");
  await page.evaluate(() => inspector.close());
  assert.equal(await shownCards(), 2);
  assert.equal(await page.getAttribute("#own", "stain"), null);
  assert.deepEqual(errors, []);
});

test("a tint keeps its colour while its amount is low", async (t) => {
  const { page, panel } = await openInspected(t, TWO_CARDS, { viewport });
  await page.evaluate(() => stage.style.setProperty("--frost-tint", "#3366cc00"));
  await panel.click("Page: Glass");
  await panel.click("Amount");
  assert.equal(await page.evaluate(() => stage.style.getPropertyValue("--frost-tint")), "#3366cc80");
});

test("the keyboard reaches its controls, and closing hands the stage back", async (t) => {
  const { page, panel } = await openInspected(t, TWO_CARDS, { viewport });
  const spoken = () => panel.canvas.locator("[role=status]").textContent();
  const goTo = async (text, key) => {
    for (let i = 0; i < 8 && !(await spoken()).startsWith(text); i++) await panel.press(key);
    assert.ok((await spoken()).startsWith(text), `${await spoken()}, not ${text}`);
  };
  const before = await stagePixels(page);
  await goTo("Page: Cost", "ArrowDown");
  await goTo("Page: Blur", "ArrowLeft");
  await panel.press("Enter");
  await goTo("Blur: 16", "ArrowDown");
  await panel.press("Space", "ArrowRight", "ArrowRight", "Escape");
  assert.equal(await spoken(), "Blur: 18 px");
  assert.equal(await page.evaluate(() => stage.style.getPropertyValue("--frost-blur")), "18px");

  await panel.press("Shift+Tab");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "frost-card");
  await page.evaluate(() => {
    stage.style.removeProperty("--frost-blur");
    stage.addEventListener("inspector-close", () => stage.toggleAttribute("data-told"));
  });
  await panel.press("Tab", "Escape");
  await page.locator("[data-told]").waitFor();
  assert.equal(await panel.canvas.count(), 0);
  assert.ok(difference(await stagePixels(page), before).largest <= 1);
  assert.equal(await page.evaluate(() => stage.renderer), "webgl2");
});

test("on a phone it is sharp, and a finger taps, slides and scrolls", async (t) => {
  const phone = { viewport: { width: 376, height: 600 }, deviceScaleFactor: 1.5, hasTouch: true };
  const body = `<frost-stage scene paused style="height:120px">${card(20, 20)}</frost-stage>`;
  const { page, context, panel } = await openInspected(t, body, phone);
  const input = await context.newCDPSession(page);
  const touch = async (...path) => {
    for (const [i, point] of [...path, undefined].entries()) {
      const type = point ? (i === 0 ? "touchStart" : "touchMove") : "touchEnd";
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
    }
    await frames(page, 5);
  };
  const box = await panel.canvas.boundingBox();
  assert.deepEqual(await panel.canvas.evaluate(({ width, height }) => [width, height]), [
    box.width * 1.5,
    box.height * 1.5,
  ]);

  await touch(await panel.pointOn("Page: Blur"));
  await touch(await panel.pointOn("Blur: ", 0.1), await panel.pointOn("Blur: ", 0.5));
  await panel.shows("Blur: 50 px");
  await touch(await panel.pointOn("Page: Grab"));
  for (let i = 0; i < 3; i++) await touch({ x: 100, y: 570 }, { x: 100, y: 400 });
  assert.equal(await page.evaluate(() => stage.grab), "auto", "scrolling presses nothing");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    touch(await panel.pointOn("Save a snapshot")),
  ]);
  const { width, height } = Pixels.decode(await readFile(await download.path()));
  assert.deepEqual([width, height], [564, 180]);
});

test("it follows a moving scene, waits out CSS glass, and closes if its own context is lost", async (t) => {
  const { page, panel, errors } = await openInspected(t, TWO_CARDS, { viewport });
  await page.evaluate(() => stage.setAttribute("glass", "css"));
  await page.waitForFunction(() => stage.renderer === "css");
  await page.evaluate(() => Object.assign(stage, { glass: "auto", paused: false, kernel: "separable" }));
  await panel.shows(/^Pass \d+: .*128 × 96/);
  await panel.click("Page: Cost");
  await panel.shows(/^Between frames: [1-9]/);

  await panel.canvas.evaluate((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await panel.canvas.waitFor({ state: "detached" });
  const drawn = await page.evaluate(() => stage.stats.frames);
  await page.waitForFunction((before) => stage.stats.frames > before, drawn);
  assert.deepEqual(errors, []);
});
