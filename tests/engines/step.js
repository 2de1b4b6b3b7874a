// A backdrop whose blur can be computed: red steps up at the middle column, and green at the middle row.
import { assertColor, Pixels } from "../browser/support/pixels.js";

const [WIDTH, HEIGHT, SIGMA] = [320, 200, 8];

export const STEP = Pixels.paint(WIDTH, HEIGHT, (x, y) => [
  x < WIDTH / 2 ? 0 : 255,
  y < HEIGHT / 2 ? 0 : 255,
  60,
]);
export const stepImage = (address = STEP.dataUrl()) => `<img slot="backdrop" alt="" src="${address}">`;
export const OVER_STEP = `#card { left: 90px; top: 40px; width: 140px; height: 120px; --frost-blur: ${SIGMA}px }`;

/** The level of a pixel that is `distance` whole pixels past a blurred step. */
function blurredStep(distance) {
  let [lit, all] = [0, 0];
  for (let offset = -5 * SIGMA; offset <= 5 * SIGMA; offset++) {
    const weight = Math.exp(-0.5 * (offset / SIGMA) ** 2);
    all += weight;
    if (distance + offset >= 0) lit += weight;
  }
  return (255 * lit) / all;
}

export function assertBlurredStep(picture, tolerance) {
  for (let distance = -24; distance <= 24; distance += 2) {
    const expected = [blurredStep(distance), blurredStep(-distance), 60];
    assertColor(
      picture.at(WIDTH / 2 + distance, HEIGHT / 2 - distance),
      expected,
      tolerance,
      `${distance} past the step`,
    );
  }
  assertColor(picture.at(WIDTH / 2, 38), [255, 0, 60], 1, "the backdrop above the card");
}
