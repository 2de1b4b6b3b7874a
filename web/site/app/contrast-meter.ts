import type { FrostCard, FrostStage } from "frostpane";
import { find } from "../find";
import { setText } from "./controls";
import { sleep, whileOnScreen } from "./on-screen";

const INTERVAL_MS = 250;
const MAX_RATIO = 21;

function verdict(ratio: number): string {
  if (ratio >= 7) return "Passes WCAG AAA";
  if (ratio >= 4.5) return "Passes WCAG AA";
  return ratio >= 3 ? "Large text only" : "Hard to read";
}

/** Shows the card's own contrast, measured again whenever the stage has drawn. */
export function startContrastMeter(card: FrostCard, stage: FrostStage): void {
  const [figure, bar, caption] = ["#ratio", "#ratio-bar", "#verdict"].map((selector) => find(selector, card));

  const show = (ratio: number) => {
    // WCAG never rounds a ratio up.
    setText(figure, (Math.floor(ratio * 10) / 10).toFixed(1));
    setText(caption, card.renderer === "css" ? "At worst, in CSS" : verdict(ratio));
    bar.style.width = `${Math.round((100 * Math.log(ratio)) / Math.log(MAX_RATIO))}%`;
  };

  // CSS glass draws no frames, and neither does a change of ink. One frame alone is taken for the measurement's.
  const look = () => {
    const backdrop = stage.querySelector<HTMLImageElement>("[slot=backdrop]")?.src;
    const { color } = getComputedStyle(card);
    return [card.renderer, card.preset, card.x, card.y, color, backdrop, stage.style.cssText].join();
  };

  whileOnScreen(card, async (signal) => {
    await stage.ready;
    let measured = { look: "", frames: 0 };
    for (; !signal.aborted; await sleep(INTERVAL_MS, signal)) {
      const { frames } = stage.stats;
      // Measuring draws one frame of its own.
      if (look() === measured.look && [0, 1].includes(frames - measured.frames)) continue;
      measured = { look: look(), frames };
      show(await card.measureContrast());
    }
  });
}
