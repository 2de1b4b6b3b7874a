import { LiquidGlass } from "@ybouane/liquidglass";

/** Six rounds of nine taps, 2.5 × `blurAmount` device pixels apart. */
const TAP_VARIANCE = 2 * (0.194594 + 4 * 0.121622 + 9 * 0.054054 + 16 * 0.016216);
const SIGMA_PER_AMOUNT = 2.5 * Math.sqrt(6 * TAP_VARIANCE);

export async function mount({ setting, stage, backdrop, cards }) {
  const floating = setting.activity.startsWith("drag");
  for (const { element, sigma, radius } of cards) {
    const blurAmount = (sigma * devicePixelRatio) / SIGMA_PER_AMOUNT;
    // Its canvas has a negative z-index, and would sink below the backdrop.
    element.style.zIndex = 0;
    element.dataset.config = JSON.stringify({ blurAmount, floating, cornerRadius: radius, zRadius: radius });
  }
  const glass = await LiquidGlass.init({ root: stage, glassElements: cards.map(({ element }) => element) });
  return {
    drags: true,
    backdropChanged: () => glass.markChanged(backdrop.element),
    resized: () => glass.markChanged(),
  };
}
