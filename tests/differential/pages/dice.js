import { seeded } from "../../browser/support/gaussian.js";

/** Choices that repeat for a seed. */
export function diceFor(seed) {
  // Neighbouring seeds would start alike.
  const scrambled = Math.imul(seed, 0x9e3779b1);
  const random = seeded(Math.imul(scrambled ^ (scrambled >>> 15), 0x85ebca6b));
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  return {
    between,
    pick,
    chance: (share) => random() < share,
    /** One of the names, by its weight. */
    weighted: (weights) => pick(Object.entries(weights).flatMap(([name, count]) => Array(count).fill(name))),
  };
}
