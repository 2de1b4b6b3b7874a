import { build } from "esbuild";
import { scriptOptions } from "../../../scripts/bundle/options.js";
import { frames, idle, openPage } from "./page.js";

let bundling;

/** The inspector alone, so that it can be opened on a small page. */
async function bundle() {
  bundling ??= build({
    ...scriptOptions,
    entryPoints: ["web/inspector/inspector.ts"],
    write: false,
  });
  return (await bundling).outputFiles[0].text;
}

/** Finds the panel's items by the text that it gives to screen readers. */
export class InspectorPanel {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator("#inspector canvas");
  }

  item(text) {
    return this.canvas.locator("li", { hasText: text }).first();
  }

  async shows(text) {
    await this.item(text).waitFor({ state: "attached" });
  }

  texts() {
    return this.canvas.locator("li").allTextContents();
  }

  /** The number that follows a figure's name. */
  async figure(name) {
    return Number.parseFloat((await this.item(`${name}: `).textContent()).slice(name.length + 1));
  }

  /** A point of the page, `across` of the way along an item. */
  pointOn(text, across = 0.5) {
    return this.item(text).evaluate((item, share) => {
      const [left, top, right, bottom] = item.dataset.edges.split(",").map((edge) => edge / devicePixelRatio);
      const canvas = item.closest("canvas").getBoundingClientRect();
      return { x: canvas.x + left + share * (right - left), y: canvas.y + (top + bottom) / 2 };
    }, across);
  }

  async click(...texts) {
    for (const text of texts) {
      const { x, y } = await this.pointOn(text);
      await this.page.mouse.click(x, y);
      await frames(this.page, 4);
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await frames(this.page, 4);
    }
  }
}

/** Opens `body` and the inspector of its stage, which the page knows as `stage` and `inspector`. */
export async function openInspected(t, body, options) {
  const opened = await openPage(t, body, { ...options, files: { "/inspector.js": await bundle() } });
  await opened.page.evaluate(async () => {
    window.stage = document.querySelector("frost-stage");
    window.inspector = await (await import("/inspector.js")).openInspector(window.stage);
  });
  const panel = new InspectorPanel(opened.page);
  await panel.shows(/^Pass 1:/);
  await idle(opened.page);
  return { ...opened, panel };
}
