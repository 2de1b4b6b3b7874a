// A progressive blur as a stack of masked blurs. Each blurs the one beneath it, and variances add.

import type { Look } from "../../look/schema";
import { saturate } from "./coat";
import { type Layer, prefixed } from "./layers";

const MOST_STEPS = 5;
/** A fade between blurs that are closer than this in σ, or within a factor of two, shows no double image. */
const FINEST_STEP = 1.5;

export function progressiveLayers({ blur, blurEnd, blurAngle, saturation }: Look): Layer[] {
  const [least, most] = [Math.min(blur, blurEnd), Math.max(blur, blurEnd)];
  const angle = blur < blurEnd ? blurAngle : blurAngle + 180;
  const sigmas = [most];
  while (sigmas.length < MOST_STEPS && sigmas[0] / 2 > Math.max(least, FINEST_STEP))
    sigmas.unshift(sigmas[0] / 2);
  const place = (sigma: number) => `${(100 * (sigma - least)) / (most - least)}%`;

  const steps = sigmas.map((sigma, index) => {
    const before = sigmas[index - 1] ?? least;
    const filter = prefixed(`backdrop-filter:blur(${Math.sqrt(sigma ** 2 - before ** 2)}px)`);
    return (
      filter + prefixed(`mask-image:linear-gradient(${angle}deg,#0000 ${place(before)},#000 ${place(sigma)})`)
    );
  });
  return [prefixed(`backdrop-filter:blur(${least}px)${saturate(saturation)}`), ...steps].map((css) => ({
    css,
  }));
}
