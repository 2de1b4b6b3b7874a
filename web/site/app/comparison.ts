// The side-by-side. A page has one frame rate, so the sides move in turn, and both are still otherwise.
import type { FrostStage } from "frostpane";
import { prefers } from "../../dom/preferences";
import { find } from "../find";
import { onRadio, showSlider } from "./controls";
import { sleep, whileOnScreen } from "./on-screen";

const WARM_UP_MS = 400;
const MEASURE_MS = 2000;
/** Rates this close are the same, within what two seconds can tell. */
const LEVEL = 1.1;
const SLOWEST_DISPLAY_HZ = 30;
const UNMEASURED = "–";

class Side {
  readonly figure: HTMLElement;
  stage: FrostStage;
  readonly tiles: HTMLElement;
  readonly rate: HTMLElement;
  readonly #tag: string;
  #hasRun = false;

  constructor(selector: string, tag: string) {
    this.figure = find(selector);
    this.stage = find("frost-stage", this.figure);
    this.tiles = find(".tiles", this.figure);
    this.rate = find(".rate b", this.figure);
    this.#tag = tag;
  }

  /** Lays out `side` × `side` cards. */
  fill(side: number): void {
    this.tiles.style.setProperty("--side", String(side));
    while (this.tiles.childElementCount > side ** 2) this.tiles.lastElementChild?.remove();
    const missing = side ** 2 - this.tiles.childElementCount;
    this.tiles.append(...Array.from({ length: missing }, () => document.createElement(this.#tag)));
  }

  /** Only a new stage has its scene at the start. */
  rewind(): void {
    if (!this.#hasRun) return;
    this.#hasRun = false;
    const fresh = this.stage.cloneNode() as FrostStage;
    this.stage.replaceWith(fresh);
    fresh.append(this.tiles);
    this.stage = fresh;
  }

  /** Scene frames drawn each second, while the other side is hidden. */
  async measure(other: Side, signal: AbortSignal): Promise<number> {
    const sample = async () => {
      await new Promise(requestAnimationFrame);
      return { time: performance.now(), frames: this.stage.stats.frames };
    };
    other.figure.classList.add("waiting");
    this.stage.paused = false;
    this.#hasRun = true;
    try {
      await sample();
      await sleep(WARM_UP_MS, signal);
      const start = await sample();
      await sleep(MEASURE_MS, signal);
      const end = await sample();
      return (1000 * (end.frames - start.frames)) / (end.time - start.time);
    } finally {
      this.stage.paused = true;
      other.figure.classList.remove("waiting");
    }
  }
}

/** From the usual gap between frames while nothing is drawn. */
async function measureRefreshRate(): Promise<number> {
  const times: number[] = [];
  while (times.length < 12) times.push(await new Promise(requestAnimationFrame));
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  return Math.max(1000 / gaps.sort((a, b) => a - b)[5], SLOWEST_DISPLAY_HZ);
}

function summary(ours: number, theirs: number, refreshRate: number): string {
  const ratio = Math.max(ours, theirs) / Math.min(ours, theirs);
  if (ratio < LEVEL) {
    return ours * LEVEL > refreshRate
      ? "The two are level, at your display’s refresh rate. Try more cards."
      : "The two are level, and below your display’s refresh rate: this device is the limit.";
  }
  const [winner, loser] = ours > theirs ? ["Frostpane", "CSS"] : ["CSS", "Frostpane"];
  return `Here, ${winner} drew ${ratio.toFixed(1)}× as many frames as ${loser}, over two seconds each.`;
}

export function setUpComparison(hero: FrostStage): void {
  const sides = [new Side("#ours", "frost-card"), new Side("#theirs", "div")];
  const [ours, theirs] = sides;
  const count = find<HTMLInputElement>("#count");
  const presets = find("#compare-presets");
  const panes = find(".contenders");
  const status = find("#compare-status");
  let onScreen = AbortSignal.abort();
  let current = new AbortController();
  let lastRun = Promise.resolve();

  function reset(message: string): void {
    current.abort();
    for (const side of sides) side.rate.textContent = UNMEASURED;
    status.textContent = message;
  }

  function arrange(): void {
    reset("");
    const preset = find<HTMLInputElement>(":checked", presets).value;
    showSlider(count, count.valueAsNumber, String(count.valueAsNumber ** 2));
    for (const side of sides) side.fill(count.valueAsNumber);
    for (const card of ours.tiles.children) card.setAttribute("preset", preset);
  }

  async function takeTurns(signal: AbortSignal): Promise<string> {
    if (prefers("reducedMotion"))
      return "You ask for reduced motion, so the scene is still and has no frame rate.";
    await Promise.all(sides.map((side) => side.stage.ready));
    const refreshRate = await measureRefreshRate();
    const rates: number[] = [];
    for (const side of sides) {
      if (side.stage.renderer !== "webgl2") return "WebGL glass is off here, so there is nothing to compare.";
      const rate = await side.measure(side === ours ? theirs : ours, signal);
      if (signal.aborted) return "Bring both sides on screen to measure them.";
      side.rate.textContent = rate.toFixed(rate < 10 ? 1 : 0);
      rates.push(rate);
    }
    return summary(rates[0], rates[1], refreshRate);
  }

  function measure(): void {
    reset("Measuring…");
    current = new AbortController();
    const { signal } = current;
    // Waiting for the run before lets it put the page back first.
    lastRun = lastRun.then(async () => {
      if (signal.aborted) return;
      const heroWasPaused = hero.paused;
      hero.paused = true;
      const result = await takeTurns(AbortSignal.any([signal, onScreen]));
      hero.paused = heroWasPaused;
      // The sides have run for different times.
      for (const side of sides) side.rewind();
      if (!signal.aborted) status.textContent = result;
    });
  }

  function measureInView(): void {
    measure();
    panes.scrollIntoView({ block: "nearest" });
  }

  count.addEventListener("input", arrange);
  count.addEventListener("change", measureInView);
  onRadio(presets, () => {
    arrange();
    measureInView();
  });
  find("#measure").addEventListener("click", measureInView);
  arrange();

  // A stage draws only what is visible, so a side that was partly off screen would have less to do.
  const cameOnScreen = (signal: AbortSignal) => {
    onScreen = signal;
    if (theirs.rate.textContent === UNMEASURED) measure();
  };
  whileOnScreen(panes, cameOnScreen, 0.95);
}
