// Compares the middle of one large card with an exact Gaussian of the bare backdrop.
import { Pixels } from "../../../browser/support/pixels.js";
import { PEERS } from "../cases.js";

/** More than 3σ inside the card at σ 100, where no contender's edge rule matters. */
const PATCH = { x: 330, y: 325, width: 240, height: 150 };

/** The patch's red, green and blue, blurred in floating point. */
function gaussianPatch({ data, width }, sigma) {
  const reach = Math.min(Math.ceil(4 * sigma), PATCH.y);
  const weights = Float64Array.from({ length: 2 * reach + 1 }, (_, i) =>
    Math.exp(-0.5 * ((i - reach) / sigma) ** 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const convolve = (values, centre, stride) => {
    let sum = 0;
    for (let i = 0; i < weights.length; i++) sum += weights[i] * values[centre + (i - reach) * stride];
    return sum / total;
  };
  const row = PATCH.width * 3;
  const across = Float64Array.from({ length: row * (PATCH.height + 2 * reach) }, (_, i) => {
    const [x, y] = [PATCH.x + Math.floor((i % row) / 3), PATCH.y - reach + Math.floor(i / row)];
    return convolve(data, (y * width + x) * 4 + (i % 3), 4);
  });
  return Float64Array.from({ length: row * PATCH.height }, (_, i) => convolve(across, i + reach * row, row));
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** It ignores brightness and contrast, which the libraries' optics change. */
function correlation(a, b) {
  const covariance = (p, q) => mean(p.map((value, i) => value * q[i])) - mean(p) * mean(q);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

/** The σ of the most similar Gaussian, to about 2%. */
function fittedSigma(bare, glass, asked) {
  const likeness = (sigma) => correlation(glass, gaussianPatch(bare, sigma));
  let best = { sigma: asked, score: likeness(asked) };
  for (let step = 1.6; step > 1.02; step = Math.sqrt(step)) {
    for (const sigma of [best.sigma * step, best.sigma / step]) {
      const score = likeness(sigma);
      if (score > best.score) best = { sigma, score };
    }
  }
  return best.sigma;
}

export async function measureAccuracy({ page, one }) {
  const bare = Pixels.decode(await page.screenshot());
  await page.evaluate(() => bench.mount());
  const { data } = Pixels.decode(await page.screenshot()).crop(PATCH);
  const glass = Float64Array.from(data.filter((_, i) => i % 4 < 3));
  if (PEERS.includes(one.contender)) return { fittedSigma: fittedSigma(bare, glass, one.sigma) };
  const squares = gaussianPatch(bare, one.sigma).map((exact, i) => (exact - glass[i]) ** 2);
  return { psnr: 10 * Math.log10(255 ** 2 / mean(squares)) };
}
