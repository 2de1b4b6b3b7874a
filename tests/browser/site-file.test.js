import assert from "node:assert/strict";
import { test } from "node:test";
import { assertColor, idle, Pixels, screenshot } from "./support/index.js";
import { clipboardText, heroState, notice, openSite } from "./support/site.js";

const GREEN = [20, 160, 60];
const PNG = Pixels.paint(8, 6, () => GREEN).png();
const SVG = Buffer.from('\ufeff<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6"/>');
const LATE_SVG = Buffer.from(`<!--${" ".repeat(70_000)}-->${SVG.toString().slice(1)}`);

/** A WebM file of a few frames, recorded by the browser. */
async function recordVideo(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 24 });
    const pen = canvas.getContext("2d");
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
    const chunks = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && chunks.push(data);
    recorder.start(1);
    for (let frame = 0; chunks.length < 4; frame++) {
      pen.fillStyle = `hsl(${frame * 40} 80% 50%)`;
      pen.fillRect(0, 0, 32, 24);
      await window.nextFrame();
    }
    recorder.stop();
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

test("a visitor's own file", async (t) => {
  const { page, base, requests } = await openSite(t, { hash: "#backdrop=canyon&v=1", glass: "css" });
  const shown = page.locator("#hero > [slot=backdrop]");

  /** Drops the file on the page, and returns the page's answer. */
  async function drop(name, type, buffer) {
    const dataTransfer = await page.evaluateHandle(
      ([name, type, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
        return transfer;
      },
      [name, type, [...buffer]],
    );
    await page.dispatchEvent("body", "dragover", { dataTransfer });
    assert.ok(await page.locator("#drop-hint").isVisible());
    await page.dispatchEvent("#drop-hint", "drop", { dataTransfer });
    assert.ok(await page.locator("#drop-hint").isHidden());
    return notice(page).getByText(`“${name}”`).textContent();
  }

  await t.test("a picked image becomes the backdrop", async () => {
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Your file" }).click();
    await (await choosing).setFiles({ name: "green.png", mimeType: "image/png", buffer: PNG });
    await notice(page).getByText("Showing “green.png”").waitFor();
    await idle(page);
    assertColor((await screenshot(page)).at(4, 4), GREEN);
  });

  await t.test("the content decides, not the name or type", async () => {
    const video = await recordVideo(page);
    for (const [name, type, buffer, tag] of [
      ["PHOTO.JPG", "image/jpeg", PNG, "IMG"],
      ["no-extension", "", PNG, "IMG"],
      ["photo.svg", "image/svg+xml", PNG, "IMG"],
      ["photo.mp4", "video/mp4", PNG, "IMG"],
      ["drawing.txt", "text/plain", SVG, "IMG"],
      ["long-preamble.svg", "image/svg+xml", LATE_SVG, "IMG"],
      ["clip.png", "image/png", video, "VIDEO"],
      ["CLIP.MOV", "", video, "VIDEO"],
    ]) {
      assert.match(await drop(name, type, buffer), /^Showing/);
      const [tagName, width] = await shown.evaluate((media) => [
        media.tagName,
        media.naturalWidth ?? media.videoWidth,
      ]);
      assert.deepEqual([tagName, width], [tag, tag === "IMG" ? 8 : 32], name);
    }
  });

  await t.test("a video follows the pause button, and rests off screen", async () => {
    const waitForPaused = (paused) =>
      page.waitForFunction((wanted) => document.querySelector("#hero > video").paused === wanted, paused);
    await waitForPaused(true);
    await page.getByRole("button", { name: "Pause" }).click();
    await waitForPaused(false);
    await page.locator("footer").scrollIntoViewIfNeeded();
    await waitForPaused(true);
  });

  await t.test("a file that cannot be shown is named, as text, and changes nothing", async () => {
    const before = await heroState(page);
    assert.match(await drop("<b>notes.png", "image/png", Buffer.from("words")), /not an image or video/);
    assert.match(await drop("cut.png", "image/png", PNG.subarray(0, 20)), /not an image or video/);
    assert.match(await drop("empty.mp4", "video/mp4", Buffer.alloc(0)), /is empty/);
    assert.deepEqual(await heroState(page), before);
  });

  await t.test("it stays on the device, and out of the share link", async () => {
    await page.locator("#share").dispatchEvent("click");
    await notice(page).getByText("Your file stays on this device").waitFor();
    assert.equal(await clipboardText(page), `${base}#backdrop=canyon&preset=frosted&v=2`);
    const sent = requests.filter(
      (request) => request.method() !== "GET" || !request.url().includes(new URL(base).origin),
    );
    assert.deepEqual(sent, []);
  });
});
