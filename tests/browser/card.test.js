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
  lowestContrast,
  openGlass,
  stage,
} from "./support/glass.js";
import { assertColor, frames, Pixels, screenshot } from "./support/index.js";

const blurs = () => $$("frost-card").map((card) => getComputedStyle(card).getPropertyValue("--frost-blur"));

test("a preset supplies only what the page has not set, and nested cards keep their own", async (t) => {
  const body =
    card("", card("", "", "")) +
    `<div style="--frost-blur:7px">${card("", card(""))}</div>` +
    card("--frost-blur:16px", card("", "", ""), "");
  const { page } = await openGlass(t, stage(IMAGE + body));
  assert.deepEqual(await page.evaluate(blurs), ["16px", "20px", "7px", "7px", "16px", "16px"]);
});

test("look properties transition from the preset's value, and the glass with them", async (t) => {
  const style = `${BOX}transition:--frost-blur 100s linear,--frost-tint 100s linear`;
  const { page } = await openGlass(t, stage(imageOf("black") + card(style)));
  await change(page, () => {
    card.style.setProperty("--frost-blur", "36px");
    card.style.setProperty("--frost-tint", "#fff");
    for (const transition of card.getAnimations()) {
      transition.pause();
      transition.currentTime = 50_000;
    }
  });
  assert.deepEqual(await page.evaluate(blurs), ["26px"]);
  assertColor(await colorAt(page, 200, 150), [128, 128, 128]);
});

test("a card's defaults yield to any rule, and it leaves the page's DOM alone", async (t) => {
  const content = IMAGE + card("", "Text", 'ink="auto" movable') + card("", "", "hidden");
  const { page } = await openGlass(t, stage(content), { css: "@layer reset { * { padding: 3px } }" });
  const facts = await page.evaluate(() => {
    const { padding, borderRadius, position, isolation } = getComputedStyle(card);
    return [padding, borderRadius, position, isolation, card.nextSibling.offsetWidth, stage.innerHTML];
  });
  const written = content.replace(/ (movable|hidden)/g, ' $1=""');
  assert.deepEqual(facts, ["3px", "16px", "relative", "isolate", 0, written]);
});

test("ink=auto follows the backdrop, and holds between its thresholds", async (t) => {
  const levels = [0, 120, 255];
  const files = {
    "/a.png": Pixels.paint(400, 300, (_, y) => Array(3).fill(levels[Math.floor(y / 100)])).png(),
  };
  const style =
    "position:absolute;top:25px;width:300px;height:50px;--frost-blur:2px;--frost-contrast:4.5;color:red";
  const { page } = await openGlass(
    t,
    stage(
      IMAGE +
        card(
          style,
          '<svg width="200" height="30" style="position:absolute;top:10px"></svg>',
          'preset="plain" ink="auto"',
        ),
    ),
    {
      files,
    },
  );
  const isLight = () => getComputedStyle(card).color === "rgb(255, 255, 255)";
  const restOnGrey = async () => {
    await change(page, () => Object.assign(card, { y: 100 }).measureContrast());
    // Longer than a new verdict has to wait.
    await frames(page, 25);
    return page.evaluate(isLight);
  };
  assert.equal(await page.evaluate(isLight), true);
  assert.equal(await restOnGrey(), true);
  await page.evaluate(() => card.setAttribute("y", 200));
  await page.waitForFunction(`!(${isLight})()`);
  assert.equal(await restOnGrey(), false);
  assert.ok(
    lowestContrast((await screenshot(page)).crop({ x: 99, y: 135, width: 99, height: 30 }), [17, 17, 17]) >=
      4.5,
  );
});

test("measureContrast() agrees with the screen, and a card with no content is left clear", async (t) => {
  const { page } = await openGlass(t, stage(imageOf("white") + card(`${BOX}color:#fff;--frost-contrast:7`)));
  assertColor(await colorAt(page, 200, 150), [255, 255, 255]);
  await change(page, () => card.insertAdjacentHTML("beforeend", '<svg width="150" height="90"></svg>'));
  const seen = lowestContrast(
    (await screenshot(page)).crop({ x: 150, y: 130, width: 99, height: 50 }),
    [255, 255, 255],
  );
  const measured = await page.evaluate(() => card.measureContrast());
  assert.ok(seen >= 7 && Math.abs(measured - seen) < 0.4, `${measured} against ${seen}`);
});

test("bump and stain replace the built-in textures, and a bad address warns once", async (t) => {
  const look = `${BOX}--frost-tint:transparent;--frost-saturation:1`;
  const { page, warnings } = await openGlass(
    t,
    stage(imageOf("white") + card(look, "", 'preset="stained" stain="/green.png"')),
  );
  assertColor(await colorAt(page, 200, 150), [30, 200, 30], 3);
  await change(page, () => card.removeAttribute("stain"));
  const builtIn = await screenshot(page);
  await page.evaluate(() => card.setAttribute("bump", "/missing.png"));
  await page.waitForEvent("console", (message) => message.type() === "warning");
  await change(page, () => stage.invalidate());
  assertSame(await screenshot(page), builtIn, 0);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /bump="\/missing.png"/);
});
